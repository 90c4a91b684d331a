package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.driver.Order;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.schedule.Schedule;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how often a run repeats its scenarios. */
final class RepeatOptions {
  /** Options are made before the command line is read, so a budget covers that too. */
  private final long startNanos = System.nanoTime();

  @Option(
      names = "--repeats",
      paramLabel = "COUNT",
      description =
          "Trials of each contender in each scenario; the least with --precision or --budget (6; 3 with a budget, which quick has).")
  @Nullable String repeats;

  @Option(
      names = "--precision",
      paramLabel = "SHARE",
      description =
          "Repeat further until each throughput's 95%% interval is within this share of its ratio, such as 5%%.")
  @Nullable String precision;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description =
          "End within this time, with the narrowest intervals that fit. With a gate, the time goes to what is nearest to its limit.")
  @Nullable String budget;

  @Option(
      names = "--max-repeats",
      paramLabel = "COUNT",
      description = "Where --precision gives up (30), or a budget (1000).")
  @Nullable String mostRepeats;

  void fill(Order order) {
    order.repeats = repeats == null ? null : Planner.repeats(repeats);
    order.precision =
        precision == null ? null : Quantities.number("precision", precision, 0.0001, 0.99);
    order.budget = budget == null ? null : Quantities.duration("budget", budget);
    order.mostRepeats =
        mostRepeats == null
            ? null
            : (int) Quantities.count("max-repeats", mostRepeats, 1, Planner.MOST_REPEATS);
    order.startNanos = startNanos;
  }

  void noteIdle(IdleFlags idle, Plan plan, Schedule schedule) {
    idle.when(
            precision == null && schedule.budget().isEmpty(),
            "--max-repeats",
            "it applies to --precision and --budget")
        .when(
            schedule.mostRepeats(plan) <= plan.repeats(),
            "--precision",
            "--max-repeats is no more than the "
                + Formats.count(plan.repeats(), "repeat")
                + " that run anyway");
  }
}
