package dev.kvbench.internal.trial;

import dev.kvbench.internal.check.History;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.launch.ContenderJvm;
import dev.kvbench.internal.machine.Host;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ValueSample;
import dev.kvbench.internal.store.StoreSpec;
import java.util.List;

/**
 * The measured JVM's heap, touched before it starts. For a native engine it is as small as the
 * loop's buffers allow. An engine that uses the heap gets what a server would give it.
 */
public final class Heap {
  private static final long BASE_BYTES = 40 << 20;
  private static final long THREAD_BYTES = (256 << 10) + ValueMaker.OWN_POOL_BYTES;

  /** Room that is not touched, for values that merges grow without bound. */
  private static final long RESERVE_BYTES = 4L << 30;

  private static final long SMALL_YOUNG_BYTES = 16 << 20;
  private static final long LARGE_YOUNG_BYTES = 192 << 20;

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

  /** Returns the options that size the heap of a contender's JVM. */
  public static List<String> options(StoreSpec store, Scenario scenario) {
    return options(store, bytes(scenario));
  }

  /** Returns such options for a loop that needs this many bytes. */
  public static List<String> options(StoreSpec store, long loop) {
    return options(store, loop, Host.memoryBytes());
  }

  /** Returns such options for a loop in a trial that has so much memory. */
  static List<String> options(StoreSpec store, long loop, long memoryBytes) {
    ContenderJvm jvm = ContenderJvm.of(store);
    if (jvm.sizesHeap()) {
      return List.of();
    }

    long most =
        jvm.maxHeapBytes()
            .orElse(
                jvm.usesHeap()
                    ? Math.max(2 * loop, memoryBytes / 4 * 3)
                    : 2 * loop + RESERVE_BYTES);
    long young = Math.min(jvm.usesHeap() ? LARGE_YOUNG_BYTES : SMALL_YOUNG_BYTES, most / 3);
    long first = Math.min(jvm.usesHeap() ? loop + young : loop, most);
    return List.of(
        "-Xms" + mebibytes(first),
        "-Xmn" + mebibytes(young),
        "-Xmx" + mebibytes(most),
        "-XX:+AlwaysPreTouch");
  }

  private static String mebibytes(long bytes) {
    return ((bytes + (1 << 20) - 1) >> 20) + "m";
  }
}
