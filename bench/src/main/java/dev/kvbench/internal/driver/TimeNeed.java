package dev.kvbench.internal.driver;

import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreSpec;
import java.time.Duration;
import java.util.Locale;

/** Estimates how long a trial takes on an engine of middling speed. */
final class TimeNeed {
  static final String ASSUMPTION =
      "an engine does 300,000 calls, 2M rows, 200 MB or 1,000 syncs a second";

  private static final double CALLS_PER_SECOND = 300_000;
  private static final double ROWS_PER_SECOND = 2e6;
  private static final double BYTES_PER_SECOND = 200e6;
  private static final double SYNCS_PER_SECOND = 1000;

  /** Starting a JVM, warming it up, and opening and closing the store. */
  private static final double FIXED_SECONDS = 1.5;

  private TimeNeed() {}

  /** Returns the seconds of the load, the phases and the check of the store afterwards. */
  static double seconds(Scenario scenario, StoreSpec store) {
    boolean syncs = "fsync".equals(store.settings().get("durability"));
    double seconds = FIXED_SECONDS + pass(scenario);
    for (int stage = scenario.firstStage(); stage <= scenario.lastStage(); stage++) {
      Phase phase = scenario.stage(stage);
      seconds += phase.mix().isWholeStore() ? pass(scenario) : work(scenario, phase, syncs);
    }
    return seconds;
  }

  /** Writes a time with no more digits than an estimate deserves. */
  static String show(double seconds) {
    if (seconds < 100) {
      return Math.round(Math.ceil(seconds)) + " s";
    }
    return seconds < 6000
        ? Math.round(seconds / 60) + " min"
        : String.format(Locale.ROOT, "%,.1f h", seconds / 3600);
  }

  private static double work(Scenario scenario, Phase phase, boolean syncs) {
    double each = 0;
    for (Operation operation : phase.mix().weights().keySet()) {
      int batch = operation == Operation.MULTI_GET ? phase.readBatch() : 1;
      double calls = 1.0 / (operation.isBatched() ? phase.batchSize() : batch);
      double rows = operation.detail() == Operation.Detail.ROWS ? phase.rangeSize().mean() : 1;
      double sync = syncs && operation.writes() ? calls / SYNCS_PER_SECOND / phase.threads() : 0;
      each +=
          phase.mix().share(operation) * (calls / CALLS_PER_SECOND + rows * row(scenario) + sync);
    }
    Extent extent = phase.extent();
    Duration limit = extent.duration();
    double counted =
        (double) extent.operations() * Math.max(each, extent.rate() > 0 ? 1 / extent.rate() : 0);
    return limit == null ? counted : Math.min(counted, (double) limit.toMillis() / 1000);
  }

  private static double pass(Scenario scenario) {
    return (double) scenario.data().keys() * row(scenario);
  }

  private static double row(Scenario scenario) {
    double bytes = scenario.data().longestKey() + scenario.data().meanValue();
    return 1 / ROWS_PER_SECOND + bytes / BYTES_PER_SECOND;
  }
}
