package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.ContenderJvm;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Reading;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.store.StoreSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The processes that probe, load and check: one per contender. One is kept between short jobs,
 * which saves two JVM starts a trial, and ended after a long one, so that the memory it has
 * gathered does not crowd a measurement.
 */
final class Helpers implements AutoCloseable {
  private static final long KEPT_UP_TO_RSS_BYTES = 400 << 20;
  private static final List<String> OPTIONS =
      List.of("-Xms32m", "-Xmn16m", "-XX:MaxRAMPercentage=75");

  private final Map<String, ChildProcess> processes = new HashMap<>();

  ChildProcess of(String label, StoreSpec spec) {
    return processes.compute(
        label,
        (key, kept) -> kept != null && kept.isAlive() ? kept : Launch.start(spec, options(spec)));
  }

  /** An engine that allocates would spend its load collecting a small young generation. */
  private static List<String> options(StoreSpec spec) {
    return ContenderJvm.of(spec).usesHeap() ? List.of("-XX:MaxRAMPercentage=75") : OPTIONS;
  }

  void endLargeOnes() {
    for (ChildProcess process : processes.values()) {
      Reading reading = process.isAlive() ? new ProcessProbe(process.pid()).read() : null;
      if (reading != null && reading.rssBytes() > KEPT_UP_TO_RSS_BYTES) {
        process.close();
      }
    }
  }

  @Override
  public void close() {
    processes.values().forEach(ChildProcess::close);
  }
}
