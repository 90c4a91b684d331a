package dev.kvbench.internal.report.warning;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Sample;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Whether each phase was long and steady enough for its figures to mean something. */
final class Sampling {
  /** Below this, one lost time slice moves a throughput by several percent. */
  private static final double SHORTEST_SECONDS = 0.1;

  private static final int SAMPLES_FOR_P999 = 10 * Measure.SAMPLES_FOR_P99;
  private static final int SAMPLES_FOR_DRIFT = 9;
  private static final double NOTABLE_DRIFT = 1.25;
  private static final double SUSTAINED = 0.98;

  private Sampling() {}

  static void check(Findings findings) {
    Contest contest = findings.contest();
    for (String phase : contest.phases()) {
      Figure any = new Figure(phase, "");
      findings.check(phase, "the trial was too short to time well", side -> brevity(side, any));
      findings.check(
          phase,
          "throughput drifted within the trial, so the figure depends on its length",
          side -> drift(side, any));
      findings.check(
          phase,
          "the throughput is the rate that was asked for, so compare the latency",
          side -> pace(side, any));
    }
    for (Figure figure : contest.figures()) {
      findings.checkLatency(
          figure,
          "too few samples to trust p99 and p99.9",
          side -> samples(side, figure, 1, Measure.SAMPLES_FOR_P99));
      findings.checkLatency(
          figure,
          "too few samples to trust p99.9",
          side -> samples(side, figure, Measure.SAMPLES_FOR_P99, SAMPLES_FOR_P999));
    }
  }

  private static Optional<String> brevity(Side side, Figure figure) {
    return side.typical(trial -> figure.phaseIn(trial).map(PhaseResult::seconds))
        .filter(seconds -> seconds > 0 && seconds < SHORTEST_SECONDS)
        .map(seconds -> Math.max(1, Math.round(seconds * 1000)) + " ms");
  }

  private static Optional<String> pace(Side side, Figure figure) {
    return side.typical(trial -> figure.phaseIn(trial).flatMap(Sampling::shareOfRate))
        .filter(share -> share >= SUSTAINED && side.limit().isEmpty())
        .map(share -> "");
  }

  private static Optional<Double> shareOfRate(PhaseResult phase) {
    return Optional.ofNullable(phase.targetPerSecond()).map(rate -> phase.totalPerSecond() / rate);
  }

  /** One repeat's drift may be noise; most repeats drifting the same way is the engine. */
  private static Optional<String> drift(Side side, Figure figure) {
    double[] changes = side.values(trial -> figure.phaseIn(trial).flatMap(Sampling::lastOverFirst));
    long rising = Arrays.stream(changes).filter(change -> change > NOTABLE_DRIFT).count();
    long falling = Arrays.stream(changes).filter(change -> change < 1 / NOTABLE_DRIFT).count();
    if (2 * Math.max(rising, falling) <= side.measured().size()) {
      return Optional.empty();
    }
    Arrays.sort(changes);
    return Optional.of(
        Formats.ratio(changes[changes.length / 2]).replace('×', 'x') + " from first to last third");
  }

  private static Optional<Double> lastOverFirst(PhaseResult phase) {
    List<Sample> working =
        phase.series().stream().filter(each -> each.seconds() <= phase.seconds()).toList();
    if (working.size() < SAMPLES_FOR_DRIFT) {
      return Optional.empty();
    }
    int last = working.size() - 1;
    double change =
        rate(working.get(last - last / 3), working.get(last))
            / rate(working.get(0), working.get(last / 3));
    return Optional.of(change).filter(Double::isFinite);
  }

  private static double rate(Sample from, Sample to) {
    return (double) (to.operations() - from.operations()) / (to.seconds() - from.seconds());
  }

  private static Optional<String> samples(Side side, Figure figure, int from, int below) {
    long count =
        side.measured().stream()
            .flatMap(
                trial ->
                    figure
                        .in(trial)
                        .map(OperationResult::latencyNanos)
                        .map(Latency::samples)
                        .stream())
            .mapToLong(Long::longValue)
            .sum();
    return count >= from && count < below
        ? Optional.of(Formats.count(count, "sample") + " in all")
        : Optional.empty();
  }
}
