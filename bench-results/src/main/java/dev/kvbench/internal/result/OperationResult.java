package dev.kvbench.internal.result;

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
 */
public record OperationResult(
    long count,
    double perSecond,
    @Nullable Double settledPerSecond,
    @Nullable Long found,
    @Nullable Long rows,
    @Nullable Latency latencyNanos,
    @Nullable Latency intendedLatencyNanos,
    @Nullable Long checksum) {}
