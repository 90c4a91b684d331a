package dev.kvbench.internal.report.model;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Trial;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What a tuning aims at: one figure of a whole trial. */
public enum Goal implements Measure {
  /** All operations over the time until the store had settled. */
  THROUGHPUT("settled throughput"),
  /** That of the operation where it is highest; in a paced phase, from the time due. */
  P99("p99"),
  SIZE("size on disk"),
  WRITE_AMPLIFICATION("write amplification");

  private final String label;

  Goal(String label) {
    this.label = label;
  }

  /** Reads a goal's name. */
  public static Goal parse(String name) {
    return Names.parse("goal", Goal.class, name);
  }

  /** Returns the name in reports. */
  public String label() {
    return label;
  }

  /** Writes a value with its unit. */
  public String format(double value) {
    return switch (this) {
      case THROUGHPUT -> Formats.rate(value) + "/s";
      case P99 -> Formats.nanos(value);
      case SIZE -> Cost.SIZE.format(value);
      case WRITE_AMPLIFICATION -> Cost.WRITE_AMPLIFICATION.format(value);
    };
  }

  /** Returns 1 if more is better, and -1 if less is. */
  public int sign() {
    return isSpeed() ? 1 : -1;
  }

  @Override
  public Optional<Double> of(Trial trial) {
    Optional<Double> figure =
        switch (this) {
          case THROUGHPUT ->
              Optional.ofNullable(trial.settledSeconds()).map(seconds -> count(trial) / seconds);
          case P99 ->
              tails(trial)
                  .map(Latency::p99)
                  .filter(Objects::nonNull)
                  .map(Long::doubleValue)
                  .max(Comparator.naturalOrder());
          case SIZE -> Cost.SIZE.of(trial);
          case WRITE_AMPLIFICATION -> Cost.WRITE_AMPLIFICATION.of(trial);
        };
    return figure.filter(value -> value > 0 && Double.isFinite(value));
  }

  @Override
  public boolean isSpeed() {
    return this == THROUGHPUT;
  }

  @Override
  public boolean isBound(Trial trial) {
    return this == WRITE_AMPLIFICATION && Cost.WRITE_AMPLIFICATION.isBound(trial);
  }

  @Override
  public Optional<String> flaw(Side side) {
    long samples =
        side.measured().stream()
            .flatMap(Goal::tails)
            .map(Latency::samples)
            .filter(Objects::nonNull)
            .mapToLong(Long::longValue)
            .sum();
    return this == P99 && samples < SAMPLES_FOR_P99
        ? Optional.of("too few samples")
        : Optional.empty();
  }

  private static double count(Trial trial) {
    return trial.operations().values().stream().mapToDouble(OperationResult::count).sum();
  }

  private static Stream<Latency> tails(Trial trial) {
    return trial.operations().values().stream()
        .flatMap(
            each ->
                Stream.ofNullable(
                    each.intendedLatencyNanos() != null
                        ? each.intendedLatencyNanos()
                        : each.latencyNanos()));
  }
}
