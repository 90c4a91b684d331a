package dev.kvbench.internal.result;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;
import org.jspecify.annotations.Nullable;

/**
 * A latency distribution in nanoseconds.
 *
 * @param per what one sample timed: key, batch, range, page, transaction or compaction
 * @param cv the standard deviation over the mean, as a fraction
 * @param histogram HdrHistogram's compressed form in Base64
 */
public record Latency(
    String per,
    @Nullable Long samples,
    @Nullable Double mean,
    @Nullable Long p50,
    @Nullable Long p95,
    @Nullable Long p99,
    @Nullable Long p999,
    @Nullable Long max,
    @Nullable Double cv,
    @Nullable String histogram) {

  /** Summarises a histogram that has samples, and keeps it. */
  public static Latency of(String per, Histogram histogram) {
    ByteBuffer buffer = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
    int length = histogram.encodeIntoCompressedByteBuffer(buffer);
    return describe(
        per, histogram, Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), length)));
  }

  /** Summarises a histogram that has samples, without keeping it. */
  public static Latency summarise(String per, Histogram histogram) {
    return describe(per, histogram, null);
  }

  private static Latency describe(String per, Histogram histogram, @Nullable String encoded) {
    // One pass, where the histogram's own mean and deviation would take three.
    double sum = 0;
    double squares = 0;
    for (HistogramIterationValue each : histogram.recordedValues()) {
      double nanos = (double) histogram.medianEquivalentValue(each.getValueIteratedTo());
      sum += nanos * (double) each.getCountAtValueIteratedTo();
      squares += nanos * nanos * (double) each.getCountAtValueIteratedTo();
    }
    double count = (double) Math.max(1, histogram.getTotalCount());
    double mean = sum / count;
    double deviation = Math.sqrt(Math.max(0, squares / count - mean * mean));
    return new Latency(
        per,
        histogram.getTotalCount(),
        mean,
        histogram.getValueAtPercentile(50),
        histogram.getValueAtPercentile(95),
        histogram.getValueAtPercentile(99),
        histogram.getValueAtPercentile(99.9),
        histogram.getMaxValue(),
        mean > 0 ? deviation / mean : null,
        encoded);
  }

  /** Returns the summary alone. */
  public Latency withoutHistogram() {
    return new Latency(per, samples, mean, p50, p95, p99, p999, max, cv, null);
  }

  /** Returns the histogram, which grows as others are added to it, if one was kept. */
  public Optional<Histogram> decode() {
    if (histogram == null) {
      return Optional.empty();
    }
    try {
      Histogram decoded =
          Histogram.decodeFromCompressedByteBuffer(
              ByteBuffer.wrap(Base64.getDecoder().decode(histogram)), 0);
      decoded.setAutoResize(true);
      return Optional.of(decoded);
    } catch (DataFormatException | RuntimeException e) {
      throw new IllegalArgumentException("a latency histogram is damaged: " + e, e);
    }
  }
}
