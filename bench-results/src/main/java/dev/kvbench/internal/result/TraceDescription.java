package dev.kvbench.internal.result;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a trace holds, in figures. It has none of the trace's keys, values or names.
 *
 * @param seconds from the first operation to the last
 * @param spaces the column families of all stores
 * @param initialRows what the stores held before their first operation
 * @param lacksRows whether the stores held more than the trace tells
 * @param mix the operations by name; each key of a batch or a multi-get is one
 * @param valueSizes of puts and merges
 * @param batchSizes the writes of each call that wrote
 * @param multiGetSizes the keys of each call that read several
 * @param scanLengths the rows of each scan whose length the trace holds
 * @param distinctKeys those that were read, written or deleted one by one
 * @param estimated whether {@code distinctKeys} and {@code skew} come from a sample of the keys
 * @param hitRate the share of gets that found a value; null if the trace holds no answer
 * @param skew by rising share of the keys
 * @param stepSeconds the time that each element of {@code reads} and {@code writes} counts
 * @param notes what the trace lacks, and what is assumed in its place
 */
public record TraceDescription(
    long operations,
    double seconds,
    int threads,
    int spaces,
    long initialRows,
    long initialBytes,
    boolean lacksRows,
    Map<String, Long> mix,
    @Nullable Spread keySizes,
    @Nullable Spread valueSizes,
    @Nullable Spread batchSizes,
    @Nullable Spread multiGetSizes,
    @Nullable Spread scanLengths,
    long distinctKeys,
    boolean estimated,
    @Nullable Double hitRate,
    List<Hottest> skew,
    double stepSeconds,
    List<Long> reads,
    List<Long> writes,
    List<String> notes) {

  /**
   * How a size is distributed. Percentiles are right to three digits.
   *
   * @param byPowerOfTwo how many were 0, 1, 2 to 3, 4 to 7 and so on
   */
  public record Spread(
      long count, double mean, long min, long p50, long p99, long max, List<Long> byPowerOfTwo) {}

  /** The share of the operations on single keys that went to the hottest share of the keys. */
  public record Hottest(double keys, double operations) {}
}
