package dev.kvbench.internal.driver;


import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.report.Analysis;
import dev.kvbench.internal.report.Precision;
import dev.kvbench.internal.report.Reports;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.run.OutFolder;
import dev.kvbench.internal.run.Run;
import dev.kvbench.internal.run.RunListener;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.schedule.FixedRepeats;
import dev.kvbench.internal.schedule.Schedule;
import dev.kvbench.internal.schedule.UntilPrecise;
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
                order.repeats,
                order.seed));
    return new Driver(
        plan,
        new RunOptions(
            VERSION,
            order.command,
            order.dbPath,
            order.shard,
            order.timeout,
            schedule(order, plan),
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
      boolean stopped = false;
      try {
        run.execute(listener);
      } catch (Stopped | IOException e) {
        // No file can be written while the thread is interrupted.
        stopped = Thread.interrupted() || e instanceof Stopped;
        if (!stopped) {
          throw e;
        }
      }
      Results results = run.results().orElseThrow(Stopped::new);
      return new Outcome(
          results, Reports.write(results, out), results.trials().size() - earlier, stopped);
    }
  }

  private static Schedule schedule(Order order, Plan plan) {
    Double precision = order.precision;
    return precision == null
        ? new FixedRepeats()
        : new UntilPrecise(
            order.mostRepeats, trials -> Precision.reached(trials, plan.baseline(), precision));
  }
}
