package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Transactions;
import dev.kvbench.internal.result.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** A number that each trial may have, and that contenders can be compared by. */
public interface Measure {
  /** A percentile rests on the samples above it, and needs about ten. */
  int SAMPLES_FOR_P99 = 1_000;

  /** Returns the number, if the trial has it. */
  Optional<Double> of(Trial trial);

  /** Returns whether the number is a speed, of which more is better. All others are costs. */
  default boolean isSpeed() {
    return false;
  }

  /** Returns whether a trial's number is only an upper bound, from which no ratio follows. */
  default boolean isBound(Trial trial) {
    return false;
  }

  /** Returns why a side's numbers support no verdict, in a few words. */
  default Optional<String> flaw(Side side) {
    return Optional.empty();
  }

  /** Returns acknowledged operations a second. */
  static Measure throughput(Figure figure) {
    return new Speed(figure, false);
  }

  /** Returns operations a second, counting the time until the store had settled. */
  static Measure settled(Figure figure) {
    return new Speed(figure, true);
  }

  /** Returns the share of a phase's answers that was checked in full. */
  static Measure checkedShare(Figure figure) {
    return trial -> figure.phaseIn(trial).map(PhaseResult::checkedShare);
  }

  /** Returns one of the counts of an operation's transactions. */
  static Measure transactions(Figure figure, ToLongFunction<Transactions> count) {
    return trial ->
        figure
            .in(trial)
            .map(OperationResult::transactions)
            .map(each -> (double) count.applyAsLong(each));
  }

  /** Returns a trial's own 99th percentile of service time. */
  static Measure p99(Figure figure) {
    return new Tail(figure, false);
  }

  /** Returns the same from the time that a paced operation was due. */
  static Measure p99FromDue(Figure figure) {
    return new Tail(figure, true);
  }

  /** The 99th percentile. */
  record Tail(Figure figure, boolean fromDue) implements Measure {
    @Override
    public Optional<Double> of(Trial trial) {
      return latency(trial).map(Latency::p99).map(Long::doubleValue);
    }

    @Override
    public Optional<String> flaw(Side side) {
      double samples =
          Arrays.stream(
                  side.values(trial -> latency(trial).map(Latency::samples).map(Long::doubleValue)))
              .sum();
      return throughput(figure)
          .flaw(side)
          .or(
              () ->
                  samples > 0 && samples < SAMPLES_FOR_P99
                      ? Optional.of("too few samples")
                      : Optional.empty());
    }

    private Optional<Latency> latency(Trial trial) {
      return figure
          .in(trial)
          .map(each -> fromDue ? each.intendedLatencyNanos() : each.latencyNanos());
    }
  }

  /** Operations a second. A search that met its limit at no rate has 0. */
  record Speed(Figure figure, boolean settled) implements Measure {
    @Override
    public Optional<Double> of(Trial trial) {
      return figure
          .in(trial)
          .map(each -> settled ? each.settledPerSecond() : (Double) each.perSecond())
          .map(speed -> Search.misses(trial) ? 0 : speed);
    }

    @Override
    public boolean isSpeed() {
      return true;
    }

    @Override
    public Optional<String> flaw(Side side) {
      List<OperationResult> results =
          side.measured().stream().flatMap(trial -> figure.in(trial).stream()).toList();
      boolean idle =
          results.stream().allMatch(each -> each.count() == 0)
              || (figure.operation().equals("compact") && side.neverCompacted());
      return idle && !results.isEmpty() ? Optional.of("no work") : Optional.empty();
    }
  }
}
