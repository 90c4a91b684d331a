package dev.kvbench.internal.trial;

import dev.kvbench.internal.check.History;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ValueSample;
import java.util.List;

/** The measured JVM's heap: as small as the loop's buffers allow, and touched before it starts. */
public final class Heap {
  private static final long BASE_BYTES = 40 << 20;
  private static final long THREAD_BYTES = (256 << 10) + ValueMaker.OWN_POOL_BYTES;

  /** Room that is not touched, for values that merges grow without bound. */
  private static final long RESERVE_BYTES = 4L << 30;

  private Heap() {}

  /** Returns the bytes that a scenario's threads need. */
  public static long bytes(Scenario scenario) {
    long most = 0;
    long histograms = 0;
    for (Phase phase : scenario.phases()) {
      long operations = phase.extent().mostOperations();
      long rows = phase.mix().writes() ? Math.min(phase.batchSize(), operations) : 1;
      rows += phase.mix().has(Operation.MULTI_GET) ? phase.readBatch() : 0;
      long meters =
          (long) phase.mix().weights().size()
              * Meter.HISTOGRAM_BYTES
              * (phase.extent().rate() > 0 ? 2 : 1);
      // A value or batch is held by the loop and by the binding, and buffers grow by doubling.
      long buffers = rows * (scenario.data().largestRow() + 16) * (rows > 1 ? 4 : 2);
      most =
          Math.max(
              most,
              phase.threads() * (THREAD_BYTES + meters)
                  + Math.min(phase.threads(), operations) * buffers);
      histograms += meters;
    }
    return BASE_BYTES
        + (History.isNeeded(scenario) ? History.MOST_BYTES : 0)
        + (scenario.data().values() instanceof ValueSample sample
            ? sample.bytes() + 2L * Integer.BYTES * sample.count()
            : 0)
        + histograms
        + most * 3 / 2;
  }

  /** Returns the JVM's options for such a heap. */
  public static List<String> options(Scenario scenario) {
    long mebibytes = (bytes(scenario) >> 20) + 1;
    return List.of(
        "-Xms" + mebibytes + "m",
        "-Xmn16m",
        "-Xmx" + (2 * mebibytes + (RESERVE_BYTES >> 20)) + "m",
        "-XX:+AlwaysPreTouch");
  }
}
