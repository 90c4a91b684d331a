package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.MergedLatency;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Latency;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;
import org.jspecify.annotations.Nullable;

/** Merges each figure's histograms once, and keeps the little that reports show of them. */
final class Latencies {
  /** The curve has this many points for each further nine: 90%, 99%, 99.9%. */
  private static final int POINTS_PER_NINE = 8;

  private static final int MOST_NINES = 6;

  /**
   * One contender's latency.
   *
   * @param intended whether it counts from the time that a paced operation was due
   * @param merged false if there were no histograms, and one repeat stands for all
   * @param curve pairs of a percentile, as its number of nines, and nanoseconds
   */
  record Entry(
      Side side, boolean intended, boolean merged, Latency summary, List<List<Double>> curve) {}

  private final Map<String, Map<Figure, List<Entry>>> byScenario;

  Latencies(Run run) {
    byScenario =
        run.contests().parallelStream().collect(Collectors.toMap(Contest::name, Latencies::merge));
  }

  private static Map<Figure, List<Entry>> merge(Contest contest) {
    Map<Figure, List<Entry>> byFigure = new HashMap<>();
    for (Figure figure : contest.figures()) {
      List<Entry> entries = new ArrayList<>();
      for (Side side : contest.sides()) {
        MergedLatency.service(side, figure)
            .ifPresent(each -> entries.add(entry(side, false, each)));
      }
      for (Side side : contest.sides()) {
        MergedLatency.intended(side, figure)
            .ifPresent(each -> entries.add(entry(side, true, each)));
      }
      byFigure.put(figure, entries);
    }
    return byFigure;
  }

  List<Entry> of(Contest contest, Figure figure) {
    return byScenario.getOrDefault(contest.name(), Map.of()).getOrDefault(figure, List.of());
  }

  Optional<Latency> of(Contest contest, Figure figure, Side side) {
    return of(contest, figure).stream()
        .filter(entry -> entry.side.equals(side) && !entry.intended)
        .map(Entry::summary)
        .findFirst();
  }

  /** Returns what one sample is of. Contenders differ in that only where results were imported. */
  static String per(Stream<Entry> entries) {
    return entries
        .map(entry -> entry.summary().per())
        .distinct()
        .collect(Collectors.joining(" or "));
  }

  String caption() {
    List<Entry> all =
        byScenario.values().stream()
            .flatMap(each -> each.values().stream())
            .flatMap(List::stream)
            .toList();
    boolean allMerged = all.stream().allMatch(Entry::merged);
    boolean paced = all.stream().anyMatch(Entry::intended);
    return (allMerged
            ? "The histograms of all repeats, merged."
            : "Where the results have no histograms, the repeat with the median p99.")
        + (paced ? " From due counts from the time that the rate called for." : "");
  }

  private static Entry entry(Side side, boolean intended, MergedLatency merged) {
    Histogram histogram = merged.histogram();

    return new Entry(
        side,
        intended,
        histogram != null,
        merged.summary(),
        histogram == null ? points(merged.summary()) : curve(histogram));
  }

  /** The curve ends where a single sample is left, since the data says nothing beyond that. */
  private static List<List<Double>> curve(Histogram histogram) {
    double last = Math.min(MOST_NINES, Math.log10((double) histogram.getTotalCount()));
    List<List<Double>> curve = new ArrayList<>();
    // One pass, since each call for a percentile would walk the histogram from its start.
    Iterator<HistogramIterationValue> values = histogram.recordedValues().iterator();
    long seen = 0;
    long nanos = 0;
    for (int step = 0; step <= last * POINTS_PER_NINE; step++) {
      double nines = (double) step / POINTS_PER_NINE;
      double rank = Math.max(1, (double) histogram.getTotalCount() * (1 - Math.pow(10, -nines)));
      while ((double) seen < rank && values.hasNext()) {
        HistogramIterationValue value = values.next();
        seen = value.getTotalCountToThisValue();
        nanos = value.getValueIteratedTo();
      }
      curve.add(List.of(nines, (double) nanos));
    }
    return curve;
  }

  private static List<List<Double>> points(Latency latency) {
    List<List<Double>> points = new ArrayList<>();
    BiConsumer<Double, @Nullable Long> add =
        (above, nanos) -> {
          if (nanos != null) {
            points.add(List.of(-Math.log10(above), nanos.doubleValue()));
          }
        };
    add.accept(0.5, latency.p50());
    add.accept(0.05, latency.p95());
    add.accept(0.01, latency.p99());
    add.accept(0.001, latency.p999());
    return points;
  }
}
