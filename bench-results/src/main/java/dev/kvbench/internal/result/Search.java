package dev.kvbench.internal.result;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * One repeat of one contender's search for its highest rate under a latency limit: an unpaced
 * trial, then paced ones that bracket the rate and halve the bracket. It takes nothing from other
 * repeats, so their spread is the error of the whole search.
 *
 * @param trials at least one, in the order in which they ran
 */
public record Search(LatencyLimit limit, List<Trial> trials) {
  /** How many trials a search takes, for estimates. */
  public static final int USUAL_TRIALS = 7;

  /** The ends of the last bracket are this factor apart. */
  private static final double STEP = 1.05;

  /** Of the unpaced throughput. One stride above it is a rate that should fail. */
  private static final double FIRST_SHARE = 0.75;

  /** In steps. Powers of two make every last bracket equally wide, which ratios then cancel. */
  private static final int STRIDE = 8;

  private static final List<Integer> STRIDES_DOWN = List.of(STRIDE, 16, 32, 32);

  /** Returns the searches among some trials. */
  public static List<Search> in(List<Trial> trials) {
    Map<List<Object>, Search> searches = new LinkedHashMap<>();
    for (Trial trial : trials) {
      LatencyLimit.of(trial.parameters())
          .ifPresent(
              limit ->
                  searches
                      .computeIfAbsent(
                          Arrays.asList(
                              trial.scenario(), trial.contender(), trial.repeat(), trial.shard()),
                          key -> new Search(limit, new ArrayList<>()))
                      .trials
                      .add(trial));
    }
    return List.copyOf(searches.values());
  }

  /** Returns one trial for each repeat: those of no search, and the finished searches' outcomes. */
  public static List<Trial> outcomes(List<Trial> trials) {
    return Stream.concat(
            trials.stream().filter(trial -> LatencyLimit.of(trial.parameters()).isEmpty()),
            in(trials).stream().filter(Search::isFinished).map(Search::outcome))
        .toList();
  }

  /** Returns the phase whose rate is searched, unless the trial has no figures. */
  public static Optional<PhaseResult> phase(Trial trial) {
    return trial.phases().stream().reduce((earlier, later) -> later);
  }

  /** Returns whether a trial is of a search, and did not meet the limit. */
  public static boolean misses(Trial trial) {
    return LatencyLimit.of(trial.parameters())
        .filter(limit -> phase(trial).filter(limit::isMetBy).isEmpty())
        .isPresent();
  }

  /** Returns the unpaced trial. */
  public Trial first() {
    return trials.get(0);
  }

  /** Returns whether no trial is left to run. */
  public boolean isFinished() {
    return nextRate().isEmpty();
  }

  /** Returns the rate of the next trial, if there is to be one. */
  public OptionalDouble nextRate() {
    if (trials.stream().anyMatch(trial -> phase(trial).isEmpty())) {
      return OptionalDouble.empty();
    }
    if (trials.size() == 1) {
      // On one grid all repeats could end on the same rate, and seem to have no error.
      int seed = Objects.hash(first().scenario(), first().contender(), first().repeat());
      double unpaced = Math.max(1, phase(first()).orElseThrow().totalPerSecond());
      return stepped(FIRST_SHARE * unpaced, new SplittableRandom(seed).nextDouble());
    }
    OptionalDouble met = paced(false).mapToDouble(Search::rate).max();
    OptionalDouble missed = paced(true).mapToDouble(Search::rate).min();
    if (missed.isEmpty()) {
      return stepped(met.orElseThrow(), STRIDE);
    }
    if (met.isEmpty()) {
      int strides = trials.size() - 2;
      return strides < STRIDES_DOWN.size()
          ? stepped(missed.getAsDouble(), -STRIDES_DOWN.get(strides))
          : OptionalDouble.empty();
    }
    double steps = Math.log(missed.getAsDouble() / met.getAsDouble()) / Math.log(STEP);
    return steps > 1.5 ? stepped(met.getAsDouble(), steps / 2) : OptionalDouble.empty();
  }

  /**
   * Returns the trial that stands for a finished search: one that failed, else the fastest that met
   * the limit, else the slowest. Its round is the first trial's, which the contenders share, and
   * lasts to the end of the search.
   */
  private Trial outcome() {
    Trial last = trials.get(trials.size() - 1);
    Trial best = paced(false).max(Comparator.comparingDouble(Search::rate)).orElse(last);
    Round from = first().round();
    Round to = last.round();
    return (last.status() == Status.OK ? best : last)
        .in(
            from == null || to == null
                ? null
                : new Round(from.number(), from.fromSeconds(), to.toSeconds()));
  }

  private Stream<Trial> paced(boolean missing) {
    return trials.stream()
        .skip(1)
        .filter(trial -> phase(trial).filter(limit::isMetBy).isEmpty() == missing);
  }

  /** Returns the rate that a trial was paced at, or 0. */
  public static double rate(Trial trial) {
    return phase(trial).map(PhaseResult::targetPerSecond).orElse(0.0);
  }

  private static OptionalDouble stepped(double rate, double steps) {
    return OptionalDouble.of(
        BigDecimal.valueOf(rate * Math.pow(STEP, steps)).round(new MathContext(4)).doubleValue());
  }
}
