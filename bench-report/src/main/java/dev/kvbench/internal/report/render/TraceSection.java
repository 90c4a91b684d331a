package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.result.TraceDescription.Hottest;
import dev.kvbench.internal.result.TraceDescription.Spread;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the HTML report shows of one trace.
 *
 * @param scenarios those that replay it
 */
record TraceSection(
    List<String> scenarios,
    Map<String, String> facts,
    Table sizes,
    List<String> notes,
    List<Chart> charts) {

  /** Returns a section for each trace, which the points of a sweep share. */
  static List<TraceSection> of(Map<String, TraceDescription> traces) {
    return TraceText.scenariosOf(traces).entrySet().stream()
        .map(each -> of(each.getValue(), each.getKey()))
        .toList();
  }

  private static TraceSection of(List<String> scenarios, TraceDescription trace) {
    TraceText text = new TraceText(trace);
    List<Chart> charts = new ArrayList<>();
    charts.add(mix(trace));
    if (trace.reads().size() > 1) {
      charts.add(rate(trace));
    }
    if (trace.skew().size() > 1) {
      charts.add(skew(trace));
    }
    text.spreads()
        .forEach(
            (name, spread) -> {
              if (spread.min() < spread.max()) {
                charts.add(sizes(name, spread));
              }
            });
    return new TraceSection(scenarios, text.facts(), text.sizes(), trace.notes(), charts);
  }

  private static Chart mix(TraceDescription trace) {
    return chart(
        "Mix",
        "Each key of a batch or a multi-get is one operation.",
        "percent",
        trace.mix().keySet().stream(),
        List.of(layer("share", trace.mix().values().stream(), (double) trace.operations())));
  }

  private static Chart rate(TraceDescription trace) {
    return chart(
        "Rate over time",
        "Operations a second, as recorded.",
        "rate",
        IntStream.range(0, trace.reads().size())
            .mapToObj(step -> step == 0 ? "0" : Formats.nanos(step * trace.stepSeconds() * 1e9)),
        List.of(
            layer("reads", trace.reads().stream(), trace.stepSeconds()),
            layer("writes", trace.writes().stream(), trace.stepSeconds())));
  }

  private static Chart skew(TraceDescription trace) {
    return chart(
        "Skew",
        "The share of the operations that went to the hottest share of the keys."
            + (trace.estimated() ? " It is estimated from a sample." : ""),
        "percent",
        trace.skew().stream().map(point -> Formats.share(point.keys())),
        List.of(layer("operations", trace.skew().stream().map(Hottest::operations), 1)));
  }

  private static Chart sizes(String name, Spread spread) {
    List<Long> counts = spread.byPowerOfTwo();
    int first = (int) counts.stream().takeWhile(count -> count == 0).count();
    return chart(
        name,
        "The share in each range.",
        "percent",
        IntStream.range(first, counts.size()).mapToObj(bits -> range(bits, spread)),
        List.of(layer("share", counts.stream().skip(first), (double) spread.count())));
  }

  private static String range(int bits, Spread spread) {
    long from = Math.max(spread.min(), (1L << bits) / 2);
    long to = Math.min(spread.max(), (1L << bits) - 1);
    return Formats.count(from) + (from == to ? "" : "–" + Formats.count(to));
  }

  private record Layer(String name, List<BigDecimal> values) {}

  private static Layer layer(String name, Stream<? extends Number> values, double divisor) {
    return new Layer(
        name, Chart.point(values.mapToDouble(value -> value.doubleValue() / divisor).toArray()));
  }

  private static Chart chart(
      String title, String note, String unit, Stream<String> categories, List<Layer> layers) {
    return Chart.of(
        title,
        note,
        Map.of("kind", "trace", "unit", unit, "categories", categories.toList(), "layers", layers));
  }
}
