package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.ContenderJvm;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Reading;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The processes that probe, load and check: one per contender. One is kept between short jobs,
 * which saves two JVM starts a trial, and ended after a long one, so that the memory it has
 * gathered does not crowd a measurement.
 */
final class Helpers implements AutoCloseable {
  private static final long KEPT_UP_TO_RSS_BYTES = 400 << 20;
  private static final List<String> OPTIONS =
      List.of("-Xms32m", "-Xmn16m", "-XX:MaxRAMPercentage=75");

  /** A JVM and a library need time to start, however short the limit for a trial is. */
  private static final Duration LEAST_PROBE_TIMEOUT = Duration.ofSeconds(30);

  private final Map<String, ChildProcess> processes = new ConcurrentHashMap<>();
  private final Map<StoreSpec, Optional<EngineFacts>> probed = new ConcurrentHashMap<>();

  private volatile OptionalLong memoryBytes = OptionalLong.empty();

  /** Has the helpers that start from now on size their heaps for a memory limit, or for none. */
  void sizeFor(OptionalLong limit) {
    if (!limit.equals(memoryBytes)) {
      close();
      memoryBytes = limit;
    }
  }

  ChildProcess of(String label, StoreSpec spec) {
    return processes.compute(
        label,
        (key, kept) -> kept != null && kept.isAlive() ? kept : Launch.start(spec, options(spec)));
  }

  /** An engine that allocates would spend its load collecting a small young generation. */
  private List<String> options(StoreSpec spec) {
    List<String> options =
        new ArrayList<>(
            ContenderJvm.of(spec).usesHeap() ? List.of("-XX:MaxRAMPercentage=75") : OPTIONS);
    memoryBytes.ifPresent(bytes -> options.add("-XX:MaxRAM=" + bytes));
    return options;
  }

  /** See {@link TrialRunner#probe}. */
  Optional<EngineFacts> probe(String label, StoreSpec spec, Path folder, Duration timeout)
      throws IOException {
    if (!probed.containsKey(spec)) {
      try {
        Duration patience = Collections.max(List.of(timeout, LEAST_PROBE_TIMEOUT));
        ProbeJob job = new ProbeJob(spec, folder.toString());
        ChildProcess.Listener deaf = new ChildProcess.Listener() {};
        probed.put(spec, Optional.of(of(label, spec).call(job, EngineFacts.class, patience, deaf)));
      } catch (JobFailure e) {
        e.throwIfBadInput(label);
        probed.put(spec, Optional.empty());
      } finally {
        StoreFiles.delete(folder);
      }
    }
    return known(spec);
  }

  /** Returns what a probe has found. */
  Optional<EngineFacts> known(StoreSpec spec) {
    return probed.getOrDefault(spec, Optional.empty());
  }

  void endLargeOnes() {
    processes.keySet().forEach(this::endIfLarge);
  }

  void endIfLarge(String label) {
    ChildProcess process = processes.get(label);
    if (process != null && process.isAlive()) {
      Reading reading = new ProcessProbe(process.pid()).read();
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
