package dev.kvbench.internal.result;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * The round in which a trial ran. The trials of one round ran together, and only they are pairs.
 * Its times count from the start of the run, through resumptions and without the pauses between.
 *
 * @param number counted from 1 within a run or a shard
 * @param fromSeconds when the round began
 * @param toSeconds when this trial of it had ended
 */
public record Round(int number, double fromSeconds, double toSeconds) {
  /** Returns the seconds that each round of some trials of one run took, in order. */
  public static DoubleStream lengths(List<Trial> trials) {
    Map<Integer, Double> lengths = new TreeMap<>();
    for (Trial trial : trials) {
      Round round = trial.round();
      if (round != null) {
        lengths.merge(round.number, round.toSeconds - round.fromSeconds, Math::max);
      }
    }
    return lengths.values().stream().mapToDouble(Double::doubleValue);
  }

  /** Returns when the last of a run's trials ended; 0 if none has a round. */
  public static double end(List<Trial> trials) {
    return trials.stream()
        .map(Trial::round)
        .filter(Objects::nonNull)
        .mapToDouble(Round::toSeconds)
        .max()
        .orElse(0);
  }
}
