package dev.kvbench.internal.describe;

import dev.kvbench.internal.result.TraceDescription.Spread;
import java.util.Arrays;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Counts sizes. */
public final class Tally {
  private final Histogram histogram = new Histogram(3);
  private final long[] byPowerOfTwo = new long[Long.SIZE];
  private double sum;
  private long min = Long.MAX_VALUE;
  private long max;

  /** Counts a size. A negative one, which stands for an unknown one, is left out. */
  public void add(long size) {
    if (size >= 0) {
      histogram.recordValue(size);
      byPowerOfTwo[bits(size)]++;
      sum += (double) size;
      min = Math.min(min, size);
      max = Math.max(max, size);
    }
  }

  /** Returns how many sizes were counted. */
  public long count() {
    return histogram.getTotalCount();
  }

  /** Returns the mean, or 0 if nothing was counted. */
  public double mean() {
    return sum / (double) Math.max(1, count());
  }

  /** Returns the size that so many percent do not exceed. */
  public long percentile(double percent) {
    return Math.min(max, Math.max(min, histogram.getValueAtPercentile(percent)));
  }

  @Nullable Spread spread() {
    if (count() == 0) {
      return null;
    }
    return new Spread(
        count(),
        mean(),
        min,
        percentile(50),
        percentile(99),
        max,
        Arrays.stream(byPowerOfTwo, 0, bits(max) + 1).boxed().toList());
  }

  private static int bits(long size) {
    return Long.SIZE - Long.numberOfLeadingZeros(size);
  }
}
