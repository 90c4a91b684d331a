package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * The latency of one figure over all of a side's repeats.
 *
 * @param histogram the sum of the repeats'; null where the results keep none, as in an import
 */
public record MergedLatency(Latency summary, @Nullable Histogram histogram) {
  /** Merges the service times. */
  public static Optional<MergedLatency> service(Side side, Figure figure) {
    return of(side, trial -> figure.in(trial).map(OperationResult::latencyNanos));
  }

  /** Merges the times from the intended start, which a paced phase has. */
  public static Optional<MergedLatency> intended(Side side, Figure figure) {
    return of(side, trial -> figure.in(trial).map(OperationResult::intendedLatencyNanos));
  }

  private static Optional<MergedLatency> of(Side side, Function<Trial, Optional<Latency>> select) {
    List<Latency> repeats =
        side.measured().stream().flatMap(trial -> select.apply(trial).stream()).toList();
    if (repeats.isEmpty()) {
      return Optional.empty();
    }
    if (repeats.stream().anyMatch(each -> each.histogram() == null)) {
      // Percentiles cannot be averaged, so one real repeat stands for all.
      List<Latency> sorted = new ArrayList<>(repeats);
      sorted.sort(Comparator.comparingLong(each -> Objects.requireNonNullElse(each.p99(), 0L)));
      return Optional.of(new MergedLatency(sorted.get((sorted.size() - 1) / 2), null));
    }
    try {
      Histogram sum = repeats.get(0).decode().orElseThrow();
      repeats.stream().skip(1).forEach(each -> sum.add(each.decode().orElseThrow()));
      return Optional.of(new MergedLatency(Latency.summarise(repeats.get(0).per(), sum), sum));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "a latency histogram of "
              + side.contender()
              + " in "
              + side.trials().get(0).scenario()
              + " is damaged",
          e);
    }
  }
}
