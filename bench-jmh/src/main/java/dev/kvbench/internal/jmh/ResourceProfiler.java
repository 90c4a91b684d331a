package dev.kvbench.internal.jmh;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.machine.DiskWrites;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Usage;
import dev.kvbench.internal.machine.WriteMeter;
import dev.kvbench.internal.result.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Adds the fork's RSS, CPU time and disk I/O per iteration, from OSHI. JMH calls a profiler around
 * set-up and tear-down as well, so the benchmarks mark the part that counts. The fork also loads
 * its store, so its RSS is higher than a trial's.
 */
public final class ResourceProfiler implements InternalProfiler {
  private static final double MEBIBYTE = 1 << 20;

  /** JMH gives a benchmark no way to its profiler. */
  private static final AtomicReference<@Nullable ResourceProfiler> ACTIVE = new AtomicReference<>();

  private final ProcessProbe probe = new ProcessProbe(ProcessHandle.current().pid());
  private volatile @Nullable Usage usage;
  private volatile @Nullable WriteMeter writes;

  /** Called by JMH. */
  public ResourceProfiler() {}

  static void begin(Path store) throws IOException {
    ResourceProfiler active = ACTIVE.get();
    if (active != null) {
      active.writes = new WriteMeter(ProcessHandle.current().pid(), store);
      active.probe.resetPeak();
      active.usage = new Usage(requireNonNull(active.probe.read()));
    }
  }

  static void end() throws IOException {
    ResourceProfiler active = ACTIVE.get();
    if (active != null) {
      Usage usage = requireNonNull(active.usage);
      usage.add(requireNonNull(active.probe.read()));
      WriteMeter writes = requireNonNull(active.writes);
      // A sync gives background work time between iterations, so it is made only when needed. It
      // also drops this process's locks on the files, which no other process knows of.
      DiskWrites unsynced = writes.peek();
      usage.wrote(unsynced.doubt() == null ? unsynced : writes.sync());
    }
  }

  @Override
  public String getDescription() {
    return "RSS, CPU time and disk I/O of the measured part of each iteration";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    usage = null;
    ACTIVE.set(this);
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    List<ScalarResult> results = new ArrayList<>();
    Usage measured = usage;
    if (measured != null) {
      Resources used = measured.resources(null, 0, 0, null, 0);
      add(results, "rss.peak", used.peakRssBytes(), MEBIBYTE, "MiB", AggregationPolicy.MAX);
      add(results, "cpu.user", used.cpuUserSeconds(), 1, "s", AggregationPolicy.AVG);
      add(results, "cpu.system", used.cpuSystemSeconds(), 1, "s", AggregationPolicy.AVG);
      add(results, "disk.read", used.diskReadBytes(), MEBIBYTE, "MiB", AggregationPolicy.AVG);
      add(results, "disk.write", used.diskWriteBytes(), MEBIBYTE, "MiB", AggregationPolicy.AVG);
      add(
          results,
          "disk.write.doubted",
          used.diskWriteDoubt() == null ? 0 : 1,
          1,
          "iterations",
          AggregationPolicy.SUM);
    }
    return results;
  }

  private static void add(
      List<ScalarResult> results,
      String name,
      @Nullable Number value,
      double per,
      String unit,
      AggregationPolicy policy) {
    if (value != null) {
      results.add(new ScalarResult(name, value.doubleValue() / per, unit, policy));
    }
  }
}
