package dev.kvbench.internal.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The completed operations of one kind.
 *
 * @param found the gets that found their key
 * @param rows the rows that ranges returned
 * @param latencyNanos the engine's service time
 * @param intendedLatencyNanos in a paced phase, the time from the intended start
 * @param checksum for a scan that was asked for it, the sum of all overlapping 4-byte little-endian
 *     windows of the values
 * @param transactions for transfers, their commits, conflicts and retries
 * @param asWritten the operations of the mix that are counted here, by the names that a mix gives
 *     them; empty if that is just this one's name. A sole one leaves its histograms to this.
 */
public record OperationResult(
    long count,
    double perSecond,
    @Nullable Double settledPerSecond,
    @Nullable Long found,
    @Nullable Long rows,
    @Nullable Latency latencyNanos,
    @Nullable Latency intendedLatencyNanos,
    @Nullable Long checksum,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Transactions transactions,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, OperationResult> asWritten) {

  /**
   * Makes the result of an operation that is no transaction, and that a mix calls by the same name.
   */
  public OperationResult(
      long count,
      double perSecond,
      @Nullable Double settledPerSecond,
      @Nullable Long found,
      @Nullable Long rows,
      @Nullable Latency latencyNanos,
      @Nullable Latency intendedLatencyNanos,
      @Nullable Long checksum) {
    this(
        count,
        perSecond,
        settledPerSecond,
        found,
        rows,
        latencyNanos,
        intendedLatencyNanos,
        checksum,
        null,
        Map.of());
  }

  /** Returns this result as the sum of the operations of a mix, by their names there. */
  public OperationResult writtenAs(Map<String, OperationResult> parts) {
    return new OperationResult(
        count,
        perSecond,
        settledPerSecond,
        found,
        rows,
        latencyNanos,
        intendedLatencyNanos,
        checksum,
        transactions,
        parts);
  }

  /** Returns the figures with only the summaries of their latencies. */
  public OperationResult withoutHistograms() {
    return new OperationResult(
        count,
        perSecond,
        settledPerSecond,
        found,
        rows,
        latencyNanos == null ? null : latencyNanos.withoutHistogram(),
        intendedLatencyNanos == null ? null : intendedLatencyNanos.withoutHistogram(),
        checksum,
        transactions,
        asWritten);
  }
}
