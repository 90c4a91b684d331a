package dev.kvbench.bench;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;

/** The operations of one kind in one phase of a trial. */
public final class Measurement {
  private final String phase;
  private final String operation;
  private final OperationResult stored;

  Measurement(String phase, String operation, OperationResult stored) {
    this.phase = phase;
    this.operation = operation;
    this.stored = stored;
  }

  /** Returns the phase's name. */
  public String phase() {
    return phase;
  }

  /** Returns the operation's name in results.json, such as {@code get} or {@code multiGet}. */
  public String operation() {
    return operation;
  }

  /** Returns how many were done. A batch of 100 counts as 100. */
  public long count() {
    return stored.count();
  }

  /** Returns the throughput. */
  public double perSecond() {
    return stored.perSecond();
  }

  /** Returns the throughput that also counts the flushes and compactions left to do. */
  public OptionalDouble settledPerSecond() {
    return Comparison.optional(stored.settledPerSecond());
  }

  /** Returns a percentile of one call's latency, such as the 99th or 99.9th. */
  public Optional<Duration> latency(double percentile) {
    if (!(percentile >= 0 && percentile <= 100)) {
      throw new IllegalArgumentException("a percentile is from 0 to 100, not " + percentile);
    }
    return Optional.ofNullable(stored.latencyNanos())
        .flatMap(Latency::decode)
        .map(histogram -> Duration.ofNanos(histogram.getValueAtPercentile(percentile)));
  }

  @Override
  public String toString() {
    return phase + " " + operation + " " + Formats.rate(perSecond()) + "/s";
  }
}
