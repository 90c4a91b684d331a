package dev.kvbench.internal.driver;

import dev.kvbench.internal.report.Need;
import dev.kvbench.internal.report.Precision;
import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.schedule.Budget;
import dev.kvbench.internal.schedule.FixedRepeats;
import dev.kvbench.internal.schedule.HighestRate;
import dev.kvbench.internal.schedule.Schedule;
import dev.kvbench.internal.schedule.UntilPrecise;
import dev.kvbench.internal.schedule.WithinBudget;
import dev.kvbench.internal.schedule.WithinBudget.Sequence;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns an order's repeats, precision, budget and gate into a schedule. */
final class Effort {
  /** A budget decides the repeats itself, and needs this many of each scenario to go by. */
  private static final int LEAST_IN_A_BUDGET = 3;

  /**
   * A gate needs its time for the figure that looks worst, not for intervals of the others. A
   * tuning keeps time for more by itself.
   */
  private static final int LEAST_AT_A_GATE = 2;

  private static final int MOST_FOR_A_PRECISION = 30;

  private Effort() {}

  /** Returns the repeats that every scenario gets; null for the suite's. */
  static @Nullable Integer leastRepeats(Order order) {
    if (order.repeats != null || order.budget == null) {
      return order.repeats;
    }
    return order.gate.limits().isEmpty() && order.goal == null
        ? LEAST_IN_A_BUDGET
        : LEAST_AT_A_GATE;
  }

  static Schedule schedule(Order order, Plan plan) {
    Schedule repeats = repeats(order, plan);
    return order.slo == null ? repeats : new HighestRate(repeats);
  }

  private static Schedule repeats(Order order, Plan plan) {
    Double precision = order.precision;
    Predicate<List<Trial>> isPrecise =
        trials -> precision != null && Precision.reached(trials, plan.baseline(), precision);
    Budget budget = budget(order, plan);
    if (budget != null) {
      Gate gate = order.gate;
      return new WithinBudget(
          budget,
          Objects.requireNonNullElse(order.mostRepeats, Planner.MOST_REPEATS),
          trials -> isPrecise.test(trials) ? 0 : Need.of(trials, plan.baseline(), gate),
          gate.limits().isEmpty() ? Sequence.PASSES : Sequence.NEEDIEST_FIRST,
          precision == null ? Stopping.BUDGET : Stopping.PRECISION);
    }
    return precision == null
        ? new FixedRepeats()
        : new UntilPrecise(
            Objects.requireNonNullElse(order.mostRepeats, MOST_FOR_A_PRECISION), isPrecise);
  }

  private static @Nullable Budget budget(Order order, Plan plan) {
    long startNanos = order.startNanos;
    DoubleSupplier elapsed = () -> (double) (System.nanoTime() - startNanos) / 1e9;
    if (order.budget != null) {
      if (order.budget.compareTo(Budget.LEAST) < 0) {
        throw new IllegalArgumentException(
            "the budget is too small: starting a trial and writing the reports take "
                + Budget.LEAST.toSeconds()
                + " s");
      }
      return new Budget(order.budget, true, elapsed);
    }
    Duration time = plan.budget();
    if (time == null || order.precision != null) {
      return null;
    }
    if (order.shard != null) {
      time =
          time.multipliedBy(order.shard.of(plan.scenarios()).size())
              .dividedBy(plan.scenarios().size());
    }
    return time.compareTo(Budget.LEAST) < 0 ? null : new Budget(time, false, elapsed);
  }
}
