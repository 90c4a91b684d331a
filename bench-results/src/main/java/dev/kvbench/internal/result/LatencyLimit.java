package dev.kvbench.internal.result;

import dev.kvbench.api.internal.Names;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A limit on the latency from the time due, which each operation of a trial's last phase must keep.
 *
 * @param percentile one of those that a {@link Latency} has, such as {@code p99.9} or {@code max}
 */
public record LatencyLimit(String percentile, long nanos) {
  /** The parameter that holds the limit in each trial of a {@link Search}. */
  public static final String PARAMETER = "slo";

  /** A phase that falls further behind its pace has not sustained it, however loose the limit. */
  private static final double SUSTAINED = 0.98;

  private static final Pattern FORM =
      Pattern.compile("(p50|p95|p99|p99\\.?9|max) *= *(\\d{1,9}(?:\\.\\d{1,9})?) *(us|[µμ]s|ms|s)");

  /**
   * Reads such as {@code p99=5ms}.
   *
   * @throws IllegalArgumentException if it is no limit
   */
  public static LatencyLimit parse(String text) {
    Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (parts.matches()) {
      int zeros = parts.group(3).equals("s") ? 9 : parts.group(3).equals("ms") ? 6 : 3;
      long nanos = new BigDecimal(parts.group(2)).movePointRight(zeros).longValue();
      if (nanos >= 1000) {
        return new LatencyLimit(parts.group(1).replace("p999", "p99.9"), nanos);
      }
    }
    throw new IllegalArgumentException(
        "slo must be one of p50, p95, p99, p99.9 or max with a time from 1us, such as p99=5ms or p99.9=500us, not "
            + Names.quote(text));
  }

  /** Returns the limit under which a scenario was searched, if it was. */
  public static Optional<LatencyLimit> of(ScenarioParameters parameters) {
    return Optional.ofNullable(parameters.values().get(PARAMETER))
        .map(text -> parse(text.toString()));
  }

  /** Returns the percentile of a paced phase's slowest operation, in nanoseconds. */
  public OptionalLong latencyIn(PhaseResult phase) {
    Function<Latency, @Nullable Long> read =
        switch (percentile) {
          case "p50" -> Latency::p50;
          case "p95" -> Latency::p95;
          case "p99" -> Latency::p99;
          case "p99.9" -> Latency::p999;
          default -> Latency::max;
        };
    return phase.operations().values().stream()
        .flatMap(each -> Stream.concat(Stream.of(each), each.asWritten().values().stream()))
        .map(OperationResult::intendedLatencyNanos)
        .filter(Objects::nonNull)
        .map(read)
        .filter(Objects::nonNull)
        .mapToLong(Long::longValue)
        .max();
  }

  /** Returns whether a phase kept both its pace and this limit. */
  public boolean isMetBy(PhaseResult phase) {
    Double rate = phase.targetPerSecond();
    return rate != null
        && phase.totalPerSecond() >= SUSTAINED * rate
        && latencyIn(phase).orElse(Long.MAX_VALUE) <= nanos;
  }

  /** Returns such as {@code p99 within 5 ms}. */
  public String words() {
    return percentile + " within " + time(" ");
  }

  /** Returns what {@link #parse} reads. */
  @Override
  public String toString() {
    return percentile + "=" + time("");
  }

  private String time(String gap) {
    boolean brief = nanos < 1_000_000;
    return BigDecimal.valueOf(nanos, brief ? 3 : 6).stripTrailingZeros().toPlainString()
        + gap
        + (brief ? "us" : "ms");
  }
}
