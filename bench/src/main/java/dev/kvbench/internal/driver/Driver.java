package dev.kvbench.internal.driver;

import dev.kvbench.internal.machine.Memory;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.report.Analysis;
import dev.kvbench.internal.report.Reports;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.run.MemoryNeed;
import dev.kvbench.internal.run.OutFolder;
import dev.kvbench.internal.run.Run;
import dev.kvbench.internal.run.RunListener;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.schedule.Schedule;
import dev.kvbench.internal.suite.DataToMemory;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.SearchPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A checked order, ready to run. */
public record Driver(Plan plan, RunOptions options, boolean resume) {
  /** kvbench's version. */
  public static final String VERSION =
      Objects.requireNonNullElse(
          Driver.class.getPackage().getImplementationVersion(), "development");

  /**
   * Plans an order.
   *
   * @throws IllegalArgumentException with one line that names the cause
   */
  public static Driver of(Order order) {
    Plan plan =
        Planner.plan(
            order.suite,
            new Request(
                order.engines,
                order.settings,
                DataToMemory.within(Memory.here().outsideLimit(), order.suite, order.overrides),
                order.only,
                order.scale,
                order.baseline,
                Effort.leastRepeats(order),
                order.seed));
    if (!order.gate.limits().isEmpty() && plan.contenders().size() == 1) {
      throw new IllegalArgumentException(
          "a gate on a run holds contenders to the baseline, so it needs two, such as -e new=rocksdb,old=rocksdb");
    }
    MemoryNeed.check(plan);
    if (order.slo != null) {
      if (order.goal != null) {
        throw new IllegalArgumentException(
            "tune cannot search for a rate as well; run its tuned.yaml with --slo");
      }
      plan = SearchPlan.of(plan, order.slo, order.overrides, order.scale);
    }
    Schedule schedule = Effort.schedule(order, plan);
    return new Driver(
        plan.noting(idle(order, plan, schedule)),
        new RunOptions(
            VERSION,
            order.command,
            order.dbPath,
            order.shard,
            order.timeout,
            schedule,
            order.margin,
            order.profile,
            Analysis::of),
        order.resume);
  }

  /** Returns this with another plan and other options. */
  public Driver with(Plan newPlan, RunOptions newOptions) {
    return new Driver(newPlan, newOptions, resume);
  }

  /** Returns this with more notes for the results. */
  public Driver noting(List<String> notes) {
    return new Driver(plan.noting(notes), options, resume);
  }

  /**
   * Runs the trials and writes the reports. An interrupt ends the run early, and is then cleared.
   *
   * @throws Stopped if the interrupt came before there were results
   */
  public Outcome run(Path out, RunListener listener) throws IOException {
    try (OutFolder folder = OutFolder.claim(out, resume)) {
      Run run = new Run(plan, options, folder);
      boolean stopped = execute(run, options.schedule(), listener);
      Results results =
          run.results()
              .orElseThrow(
                  () ->
                      stopped
                          ? new Stopped()
                          : new IllegalArgumentException(
                              "the budget is too small: it was spent before the first trial could start"));
      return new Outcome(
          results,
          Reports.write(results, out),
          stopped,
          stopped ? null : Shortfall.of(plan, options, results));
    }
  }

  /**
   * Runs until a firm budget is spent, and returns whether an interrupt from outside came first.
   */
  public static boolean execute(Run run, Schedule schedule, RunListener listener)
      throws IOException {
    try (Deadline deadline = new Deadline(schedule)) {
      try {
        run.execute(listener);
        return false;
      } catch (Stopped | IOException e) {
        // No file can be written while the thread is interrupted.
        if (!Thread.interrupted() && !(e instanceof Stopped)) {
          throw e;
        }
        return !deadline.hasPassed();
      }
    }
  }

  private static List<String> idle(Order order, Plan plan, Schedule schedule) {
    List<String> warnings = new ArrayList<>();
    if (order.baseline != null && plan.contenders().size() == 1) {
      warnings.add("--baseline has no effect: there is only one contender");
    }
    if (order.mostRepeats != null && order.precision == null && schedule.budget().isEmpty()) {
      warnings.add("--max-repeats has no effect: it applies to --precision and --budget");
    }
    if (order.precision != null && schedule.mostRepeats(plan) <= plan.repeats()) {
      warnings.add(
          "--precision has no effect: --max-repeats is no more than the "
              + Formats.count(plan.repeats(), "repeat")
              + " that run anyway");
    }
    if (order.goal == null
        && (!order.searches.isEmpty() || order.searchesOnly || order.mostMemoryBytes != null)) {
      warnings.add("search, searchOnly and maxMemory have no effect: they apply to tune");
    }
    return warnings;
  }
}
