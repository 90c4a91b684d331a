package dev.kvbench.internal.report.model;

import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One contender's trials of one scenario, whatever their status, in order of repeat. */
public final class Side {
  /** The parameter that names the tool whose figures a trial holds, if that is not kvbench. */
  public static final String IMPORTED_FROM = "importedFrom";

  /** Why there are no figures where there was no trial. */
  public static final String NOT_RUN = "not run";

  private final String contender;
  private final List<Trial> trials;
  private final List<Trial> measured;

  Side(String contender, List<Trial> trials) {
    this.contender = contender;
    this.trials = trials.stream().sorted(Comparator.comparingInt(Trial::repeat)).toList();
    // An engine that answers wrongly now and then may owe its speed in the other repeats to that.
    measured =
        trials.stream().anyMatch(trial -> trial.status() == Status.WRONG)
            ? List.of()
            : this.trials.stream().filter(trial -> trial.status() == Status.OK).toList();
  }

  /** Returns the contender's label. */
  public String contender() {
    return contender;
  }

  /** Returns all trials. */
  public List<Trial> trials() {
    return trials;
  }

  /** Returns the trials whose figures count: those that are ok, unless any was wrong. */
  public List<Trial> measured() {
    return measured;
  }

  /** Returns why there are no figures, in a word or two. */
  public String absence() {
    if (!measured.isEmpty()) {
      return Formats.UNKNOWN;
    }
    return trials.stream()
        .map(Trial::status)
        .filter(status -> status != Status.OK)
        .min(Comparator.naturalOrder())
        .map(Status::toString)
        .orElse(NOT_RUN);
  }

  /** Returns a measure's value in each repeat that has it. */
  public double[] values(Measure measure) {
    return measured.stream()
        .flatMap(trial -> measure.of(trial).stream())
        .mapToDouble(Double::doubleValue)
        .filter(Double::isFinite)
        .toArray();
  }

  /**
   * Returns the geometric mean, so that two sides' figures divide to their ratio. Where a repeat
   * measured zero it is the arithmetic mean.
   */
  public Optional<Double> typical(Measure measure) {
    double[] values = values(measure);
    if (values.length == 0) {
      return Optional.empty();
    }
    return Optional.of(
        positive(values)
            ? Estimate.of(values).ratio()
            : Arrays.stream(values).sum() / values.length);
  }

  /** Returns a measure's least value in any repeat. */
  public Optional<Double> least(Measure measure) {
    return Arrays.stream(values(measure)).boxed().min(Comparator.naturalOrder());
  }

  /** Returns whether a measure is only an upper bound in any repeat. */
  public boolean hasBound(Measure measure) {
    return measured.stream().anyMatch(measure::isBound);
  }

  /** Returns the repeat in the middle by a measure; of two, the lower. */
  public Optional<Trial> median(Measure measure) {
    List<Trial> sorted =
        measured.stream()
            .filter(trial -> measure.of(trial).isPresent())
            .sorted(Comparator.comparing(trial -> measure.of(trial).orElseThrow()))
            .toList();
    return sorted.isEmpty() ? Optional.empty() : Optional.of(sorted.get((sorted.size() - 1) / 2));
  }

  /** Returns whether the engine counts its compactions, and counted none in any repeat. */
  public boolean neverCompacted() {
    return measured.stream()
        .map(Trial::statistics)
        .map(
            counts ->
                Stream.of("compactions", "compactionWriteBytes")
                    .map(counts::get)
                    .filter(Objects::nonNull)
                    .toList())
        .allMatch(counts -> !counts.isEmpty() && counts.stream().allMatch(count -> count == 0));
  }

  /** Returns, for each measured trial that has one, the other side's trial of the same round. */
  Map<Trial, Trial> partnersIn(Side other) {
    Map<String, Trial> byRound = new HashMap<>();
    other.measured.forEach(trial -> round(trial).ifPresent(round -> byRound.put(round, trial)));
    IdentityHashMap<Trial, Trial> partners = new IdentityHashMap<>();
    measured.forEach(
        trial -> round(trial).map(byRound::get).ifPresent(partner -> partners.put(trial, partner)));
    return partners;
  }

  /** Returns this side without the repeats that have no partner, unless that is all of them. */
  Side pairedWithAny(List<Side> others) {
    Set<String> rounds =
        others.stream()
            .flatMap(side -> side.measured.stream())
            .flatMap(trial -> round(trial).stream())
            .collect(Collectors.toSet());
    List<Trial> paired =
        measured.stream()
            .filter(trial -> round(trial).filter(rounds::contains).isPresent())
            .toList();
    return paired.isEmpty() ? this : new Side(contender, paired);
  }

  /** Returns the latency limit of its searches, if its trials are their outcomes. */
  public Optional<LatencyLimit> limit() {
    return trials.stream().findFirst().flatMap(trial -> LatencyLimit.of(trial.parameters()));
  }

  /** Returns how many of its searches met the limit at no rate. */
  public long misses() {
    return measured.stream().filter(Search::misses).count();
  }

  /** Returns whether the figures were measured by another tool. */
  public boolean imported() {
    return trials.stream().anyMatch(Side::isImported);
  }

  static boolean isImported(Trial trial) {
    return trial.parameters().values().containsKey(IMPORTED_FROM);
  }

  /** Releases that recorded no rounds ran the trials of each repeat back to back. */
  private static Optional<String> round(Trial trial) {
    Round round = trial.round();
    return isImported(trial)
        ? Optional.empty()
        : Optional.of(
            trial.shard()
                + (round == null ? " repeat " + trial.repeat() : " round " + round.number()));
  }

  /** A zero has no logarithm, and leaving its repeat out would tilt the ratio. */
  static boolean positive(double[] values) {
    return values.length > 0
        && Arrays.stream(values).allMatch(value -> value > 0 && Double.isFinite(value));
  }
}
