package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Transactions;
import dev.kvbench.internal.result.Trial;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** A number that each trial may have, and that contenders can be compared by. */
public interface Measure {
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
    return trial ->
        figure
            .in(trial)
            .map(OperationResult::latencyNanos)
            .map(Latency::p99)
            .map(Long::doubleValue);
  }

  /** Operations a second. */
  record Speed(Figure figure, boolean settled) implements Measure {
    @Override
    public Optional<Double> of(Trial trial) {
      return figure
          .in(trial)
          .map(each -> settled ? each.settledPerSecond() : (Double) each.perSecond());
    }

    @Override
    public boolean isSpeed() {
      return true;
    }
  }
}
