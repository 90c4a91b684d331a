package dev.kvbench.jmh;

import dev.kvbench.internal.jmh.Window;
import dev.kvbench.internal.result.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Adds the fork's peak RSS, CPU time and disk I/O for each iteration. {@link Jmh} and {@code
 * kvbench jmh} turn it on; elsewhere give JMH {@code -prof dev.kvbench.jmh.ResourceProfiler}.
 *
 * <p>The load and the close of a {@link LoadedStore} are left out. Without one, a benchmark's
 * set-up and tear-down count as part of the iteration in which they run. The memory that a load
 * took may stay with the fork, so its RSS is higher than a trial's.
 */
public final class ResourceProfiler implements InternalProfiler {
  private static final double MEBIBYTE = 1 << 20;

  /** Called by JMH. */
  public ResourceProfiler() {}

  @Override
  public String getDescription() {
    return "RSS, CPU time and disk I/O of the measured part of each iteration";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    try {
      Window.open();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    List<ScalarResult> results = new ArrayList<>();
    Resources used = Window.close();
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
