package dev.kvbench.internal.result;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * The round in which a trial ran. The trials of one round ran together, and only they are pairs.
 * Its times count from the start of the run, through resumptions and without the pauses between.
 *
 * @param number counted from 1 within a run or a shard
 * @param fromSeconds when the round began
 * @param toSeconds when this trial of it had ended
 * @param sharedSeconds how much of its time went to a load or a JVM that the other scenarios of its
 *     repeat could use too
 * @param sliced whether its trials took turns within their phases
 */
public record Round(
    int number, double fromSeconds, double toSeconds, double sharedSeconds, boolean sliced) {
  /** Makes one that shared nothing, with unbroken turns. */
  public Round(int number, double fromSeconds, double toSeconds) {
    this(number, fromSeconds, toSeconds, 0, false);
  }

  /** Returns the seconds that each round of some trials of one run took, in order. */
  public static DoubleStream lengths(List<Trial> trials) {
    return each(trials, round -> round.toSeconds - round.fromSeconds);
  }

  /** Returns those seconds without the shared ones. */
  public static DoubleStream ownLengths(List<Trial> trials) {
    return each(trials, round -> round.toSeconds - round.fromSeconds - round.sharedSeconds);
  }

  /** Returns the seconds that the rounds of one repeat have shared, on average. */
  public static double sharedPerRepeat(List<Trial> trials) {
    long repeats = trials.stream().mapToInt(Trial::repeat).distinct().count();
    return each(trials, Round::sharedSeconds).sum() / (double) Math.max(1, repeats);
  }

  private static DoubleStream each(List<Trial> trials, ToDoubleFunction<Round> seconds) {
    Map<Integer, Double> byRound = new TreeMap<>();
    for (Trial trial : trials) {
      Round round = trial.round();
      if (round != null) {
        byRound.merge(round.number, seconds.applyAsDouble(round), Math::max);
      }
    }
    return byRound.values().stream().mapToDouble(Double::doubleValue);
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
