package dev.kvbench.internal.driver;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.schedule.Budget;
import dev.kvbench.internal.suite.Plan;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a run lacks because its budget was too small for the least repeats.
 *
 * @param sentence says so
 * @param enough a budget that should do
 */
public record Shortfall(String sentence, Duration enough) {
  private static final double ROOM = 1.2;

  /** Returns the shortfall of a run that has ended, if it has one. */
  static @Nullable Shortfall of(Plan plan, RunOptions options, Results results) {
    Budget budget = options.schedule().budget().orElse(null);
    long planned =
        (long) results.run().ownScenarios().size() * plan.contenders().size() * plan.repeats();
    long done =
        Search.outcomes(results.trials()).stream()
            .filter(trial -> trial.repeat() <= plan.repeats())
            .count();
    if (budget == null || done == planned) {
      return null;
    }
    double needed =
        done == 0
            ? budget.seconds() * (double) planned / plan.contenders().size()
            : Round.lengths(results.trials()).sum() * (double) planned / (double) done;
    Duration enough = Duration.ofSeconds((long) Math.ceil(needed * ROOM)).plus(Budget.LEAST);
    return new Shortfall(
        "The budget of "
            + Quantities.plain(budget.seconds())
            + " s is too small for "
            + Formats.count(plan.repeats(), "repeat")
            + " of every scenario: "
            + done
            + " of "
            + Formats.count(
                planned, options.schedule().trialsInARepeat() > 1 ? "whole repeat" : "trial")
            + " ran."
            + (done == 0 ? "" : " All need about " + enough.toSeconds() + " s."),
        enough);
  }
}
