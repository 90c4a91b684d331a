package dev.kvbench.internal.driver;

import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.report.Analysis;
import dev.kvbench.internal.report.Reports;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.run.OutFolder;
import dev.kvbench.internal.run.Run;
import dev.kvbench.internal.run.RunListener;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import java.io.IOException;
import java.nio.file.Path;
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
                order.overrides,
                order.only,
                order.scale,
                order.baseline,
                Effort.leastRepeats(order),
                order.seed));
    if (!order.gate.limits().isEmpty() && plan.contenders().size() == 1) {
      throw new IllegalArgumentException(
          "a gate on a run holds contenders to the baseline, so it needs two, such as -e new=rocksdb,old=rocksdb");
    }
    return new Driver(
        plan,
        new RunOptions(
            VERSION,
            order.command,
            order.dbPath,
            order.shard,
            order.timeout,
            Effort.schedule(order, plan),
            order.margin,
            Analysis::of),
        order.resume);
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
      int earlier = run.results().map(results -> results.trials().size()).orElse(0);
      boolean stopped = execute(run, listener);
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
          results.trials().size() - earlier,
          stopped,
          stopped ? null : Shortfall.of(plan, options, results));
    }
  }

  /** Returns whether an interrupt from outside ended the run. */
  private boolean execute(Run run, RunListener listener) throws IOException {
    try (Deadline deadline = new Deadline(options.schedule())) {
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
}
