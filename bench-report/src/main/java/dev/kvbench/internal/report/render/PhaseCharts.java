package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.warning.Warning;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Sample;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The charts of one phase: throughput, latency, and what happened over time. */
final class PhaseCharts {
  /** CPU time advances in ticks of 10 ms, so a rate over a shorter step is mostly rounding. */
  private static final double SHORTEST_STEP = 0.04;

  private static final long NOTABLE_TRAFFIC = 1 << 20;

  private final Contest contest;
  private final Footnotes footnotes;
  private final List<Figure> figures;

  /** The operation of the phase, or its total. */
  private final Figure whole;

  private final Map<String, PhaseResult> medianRepeats = new LinkedHashMap<>();

  private PhaseCharts(Contest contest, String phase, Footnotes footnotes) {
    this.footnotes = footnotes;
    this.contest = contest;
    figures = contest.figures().stream().filter(each -> each.phase().equals(phase)).toList();
    whole = contest.onePerPhase(figures::contains).get(0);
    for (Side side : contest.sides()) {
      side.median(Measure.throughput(whole))
          .flatMap(whole::phaseIn)
          .filter(each -> !each.series().isEmpty())
          .ifPresent(each -> medianRepeats.put(side.contender(), each));
    }
  }

  static List<Chart> of(Contest contest, String phase, Digest digest) {
    PhaseCharts charts = new PhaseCharts(contest, phase, digest.footnotes());
    List<Chart> all = new ArrayList<>(List.of(charts.throughput()));
    for (Figure figure : charts.figures) {
      for (boolean intended : List.of(false, true)) {
        charts
            .latency(
                figure,
                digest.latencies().of(contest, figure).stream()
                    .filter(each -> each.intended() == intended)
                    .toList())
            .ifPresent(all::add);
      }
    }
    all.addAll(charts.overTime());
    return all;
  }

  private List<Integer> marks(Warning.Topic topic, Figure figure) {
    return footnotes.forChart(topic, List.of(contest), figure);
  }

  private Chart throughput() {
    boolean settles = contest.settles(whole);
    List<Map<String, Object>> rows = new ArrayList<>();
    contest.sides().forEach(side -> rows.add(bar(side, "", Measure.throughput(whole))));
    if (settles) {
      contest
          .measuredSides()
          .forEach(side -> rows.add(bar(side, ", settled", Measure.settled(whole))));
    }
    return Chart.of(
            "Throughput",
            operations() + " Each dot is one repeat, and the figure is their mean.",
            Map.of("kind", "bars", "rows", rows))
        .withLegend(contest.sides().stream().map(Side::contender))
        .marked(marks(settles ? Warning.Topic.SETTLED : Warning.Topic.ALL, whole));
  }

  private Map<String, Object> bar(Side side, String suffix, Measure measure) {
    Optional<Double> mean = contest.typical(side, measure);
    return Map.of(
        "contender", side.contender(),
        "label", side.contender() + suffix,
        "mean", mean.orElse(0.0),
        "text", mean.map(Formats::rate).orElse(side.absence()),
        "repeats", Chart.point(side.values(measure)));
  }

  /** Says what a throughput counts. */
  private String operations() {
    List<String> names = contest.operationsOf(whole.phase()).stream().map(Figure::name).toList();
    return "Operations a second"
        + (names.size() > 1 ? ", " + Formats.list(names) + " together." : ".");
  }

  private Optional<Chart> latency(Figure figure, List<Latencies.Entry> entries) {
    if (entries.stream().allMatch(each -> each.curve().isEmpty())) {
      return Optional.empty();
    }
    Latencies.Entry first = entries.get(0);
    List<Map<String, Object>> series = new ArrayList<>();
    for (Latencies.Entry entry : entries) {
      series.add(
          Map.of(
              "contender",
              entry.side().contender(),
              "points",
              entry.curve().stream().map(each -> Chart.point(each.get(0), each.get(1))).toList()));
    }
    return Optional.of(
        Chart.of(
                "Latency of " + figure.name() + ", per " + Latencies.per(entries.stream()),
                "By percentile, of all repeats merged"
                    + (first.intended() ? ", from the time that it was due." : ".")
                    + " Lower is better.",
                Map.of("kind", "percentiles", "series", series))
            .withLegend(entries.stream().map(each -> each.side().contender()))
            .marked(marks(Warning.Topic.LATENCY, figure)));
  }

  private List<Chart> overTime() {
    List<Chart> charts = new ArrayList<>();
    Consumer<Optional<Chart>> add = chart -> chart.ifPresent(charts::add);
    add.accept(lines("Throughput over time", "perSecond", PhaseCharts::operationRates));
    add.accept(lines("RSS over time", "bytes", PhaseCharts::rss));
    add.accept(
        lines("CPU over time", "percent", phase -> rates(phase.series(), Sample::cpuSeconds)));
    boolean reads = anyTraffic(Sample::diskReadBytes);
    if (reads) {
      add.accept(
          lines(
              "Disk reads over time",
              "bytesPerSecond",
              phase -> rates(phase.series(), Sample::diskReadBytes)));
    }
    boolean writes = anyTraffic(Sample::diskWriteBytes);
    if (writes || !reads) {
      add.accept(
          lines(
              writes ? "Disk writes over time" : "Disk I/O over time: next to none",
              "bytesPerSecond",
              phase -> rates(phase.series(), Sample::diskWriteBytes)));
    }
    return charts;
  }

  private boolean anyTraffic(Function<Sample, @Nullable Long> total) {
    return medianRepeats.values().stream()
        .flatMap(phase -> phase.series().stream())
        .map(total)
        .anyMatch(bytes -> bytes != null && bytes >= NOTABLE_TRAFFIC);
  }

  private Optional<Chart> lines(
      String title, String unit, Function<PhaseResult, List<List<BigDecimal>>> read) {
    List<Map<String, Object>> series = new ArrayList<>();
    medianRepeats.forEach(
        (contender, phase) -> {
          List<List<BigDecimal>> points = read.apply(phase);
          if (!points.isEmpty()) {
            series.add(
                Map.of(
                    "contender",
                    contender,
                    "points",
                    points,
                    "end",
                    Chart.point(phase.seconds()).get(0)));
          }
        });
    boolean speed = unit.equals("perSecond");
    String note =
        (speed ? operations() + " " : unit.equals("percent") ? "100% is one core. " : "")
            + "The median repeat."
            + (!speed && contest.settles(whole) ? " After the mark, the store settles." : "");
    return series.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Chart.of(title, note, Map.of("kind", "time", "unit", unit, "series", series))
                .withLegend(series.stream().map(each -> String.valueOf(each.get("contender"))))
                .marked(
                    marks(
                        title.startsWith("Disk writes")
                            ? Warning.Topic.DISK_WRITES
                            : Warning.Topic.ALL,
                        whole)));
  }

  private static List<List<BigDecimal>> rss(PhaseResult phase) {
    List<List<BigDecimal>> points = new ArrayList<>();
    for (Sample sample : phase.series()) {
      Long bytes = sample.rssBytes();
      if (bytes != null) {
        points.add(Chart.point(sample.seconds(), bytes.doubleValue()));
      }
    }
    return points;
  }

  /** The operations end with the phase, and not at the first sample after it. */
  private static List<List<BigDecimal>> operationRates(PhaseResult phase) {
    List<Sample> working = new ArrayList<>(phase.series());
    long total = working.get(working.size() - 1).operations();
    working.removeIf(sample -> sample.seconds() >= phase.seconds());
    working.add(new Sample(phase.seconds(), total, null, null, null, null));
    return rates(working, Sample::operations);
  }

  /** Returns each step's end with the rate during it. A short step joins its neighbour. */
  private static List<List<BigDecimal>> rates(
      List<Sample> samples, Function<Sample, @Nullable Number> total) {
    List<List<BigDecimal>> points = new ArrayList<>();
    double end = samples.get(samples.size() - 1).seconds();
    double from = 0;
    double before = 0;
    for (Sample sample : samples) {
      Number now = total.apply(sample);
      double step = sample.seconds() - from;
      boolean longEnough = step >= SHORTEST_STEP && end - sample.seconds() >= SHORTEST_STEP;
      if (now != null && step > 0 && (longEnough || sample.seconds() == end)) {
        double rate = Math.max(0, now.doubleValue() - before) / step;
        if (points.isEmpty()) {
          points.add(Chart.point(0, rate));
        }
        points.add(Chart.point(sample.seconds(), rate));
        from = sample.seconds();
        before = now.doubleValue();
      }
    }
    return points;
  }
}
