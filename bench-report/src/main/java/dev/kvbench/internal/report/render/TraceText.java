package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.result.TraceDescription.Spread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A trace's description in words and a table. */
public record TraceText(TraceDescription trace) {
  private static final Set<Double> NAMED_SHARES = Set.of(0.001, 0.01, 0.1, 0.5);
  private static final int PLOT_ROWS = 4;

  /** Returns the whole description, for a terminal. */
  public Text terminal() {
    Text text = new Text();
    facts().forEach((name, fact) -> text.paragraph("%-12s".formatted(name), fact));
    plot(text);
    if (!spreads().isEmpty()) {
      text.table(sizes());
    }
    text.list("NOTES", trace.notes());
    return text;
  }

  /** Returns the short form of each trace that a run replayed, with what was assumed. */
  static List<String> brief(Map<String, TraceDescription> traces) {
    List<String> lines = new ArrayList<>();
    scenariosOf(traces)
        .forEach(
            (trace, scenarios) -> {
              lines.add(String.join(", ", scenarios) + ": " + new TraceText(trace).sentence());
              lines.addAll(trace.notes());
            });
    return lines.stream().distinct().toList();
  }

  static Map<TraceDescription, List<String>> scenariosOf(Map<String, TraceDescription> traces) {
    return traces.keySet().stream()
        .collect(Collectors.groupingBy(traces::get, LinkedHashMap::new, Collectors.toList()));
  }

  private String sentence() {
    return "%s (%s) on %s".formatted(Formats.count(trace.operations(), "operation"), mix(), keys());
  }

  Map<String, String> facts() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put(
        "Operations",
        Formats.count(trace.operations())
            + (trace.seconds() > 0 ? " in " + Formats.nanos(trace.seconds() * 1e9) : "")
            + ", from "
            + Formats.count(trace.threads(), "thread")
            + (trace.spaces() > 1 ? ", on " + trace.spaces() + " stores or column families" : ""));
    facts.put("Mix", mix());
    facts.put("At first", start());
    facts.put("Keys", keys());
    facts.put("Skew", skew());
    Double hitRate = trace.hitRate();
    if (hitRate != null) {
      facts.put("Hit rate", percent(hitRate) + " of the gets found a value");
    } else if (trace.mix().containsKey("get") || trace.mix().containsKey("multiGet")) {
      facts.put("Hit rate", "unknown, since the trace holds no answers");
    }
    facts.put("Rate", rate());
    facts.values().removeIf(String::isEmpty);
    return facts;
  }

  private String mix() {
    return trace.mix().entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .map(each -> percent((double) each.getValue() / trace.operations()) + " " + each.getKey())
        .collect(Collectors.joining(", "));
  }

  private String start() {
    if (trace.initialRows() == 0) {
      return trace.lacksRows() ? "rows that the trace does not hold" : "no rows";
    }
    return Formats.count(trace.initialRows(), "row")
        + " of "
        + Formats.bytes((double) trace.initialBytes())
        + (trace.lacksRows() ? ", and more that the trace does not hold" : "");
  }

  private String keys() {
    return trace.estimated()
        ? "about " + Formats.rate((double) trace.distinctKeys()) + " distinct keys"
        : Formats.count(trace.distinctKeys(), "distinct key");
  }

  private String skew() {
    String points =
        trace.skew().stream()
            .filter(point -> NAMED_SHARES.contains(point.keys()))
            .map(point -> Formats.share(point.keys()) + " get " + percent(point.operations()))
            .collect(Collectors.joining(", "));
    return points.isEmpty()
        ? ""
        : "of the keys, the hottest " + points + (trace.estimated() ? " (estimates)" : "");
  }

  private String rate() {
    double[] rates = rates();
    if (rates.length == 0 || trace.seconds() == 0) {
      return "";
    }
    return "%s a second, from %s to %s in steps of %s"
        .formatted(
            Formats.rate(Arrays.stream(rates).average().orElseThrow()),
            Formats.rate(Arrays.stream(rates).min().orElseThrow()),
            Formats.rate(Arrays.stream(rates).max().orElseThrow()),
            Formats.nanos(trace.stepSeconds() * 1e9));
  }

  private double[] rates() {
    return IntStream.range(0, Math.min(trace.reads().size(), trace.writes().size()))
        .mapToDouble(at -> (trace.reads().get(at) + trace.writes().get(at)) / trace.stepSeconds())
        .toArray();
  }

  private void plot(Text text) {
    double[] rates = rates();
    double peak = Arrays.stream(rates).max().orElse(0);
    for (int row = PLOT_ROWS - 1; row >= 0 && rates.length > 1 && peak > 0; row--) {
      StringBuilder line = new StringBuilder(" ".repeat(12)).append('|');
      for (double rate : rates) {
        double filled = rate / peak * PLOT_ROWS - row;
        line.append(filled > 0.67 ? '#' : filled > 0.33 ? ':' : filled > 0 ? '.' : ' ');
      }
      text.paragraph(line.toString(), "");
    }
  }

  /** Returns the distributions that the trace has, by what they measure. */
  Map<String, Spread> spreads() {
    Map<String, Spread> spreads = new LinkedHashMap<>();
    put(spreads, "Bytes of a key", trace.keySizes());
    put(spreads, "Bytes of a written value", trace.valueSizes());
    put(spreads, "Writes in a call", trace.batchSizes());
    put(spreads, "Keys in a multi-get", trace.multiGetSizes());
    put(spreads, "Rows in a scan", trace.scanLengths());
    return spreads;
  }

  private static void put(Map<String, Spread> spreads, String name, @Nullable Spread spread) {
    if (spread != null) {
      spreads.put(name, spread);
    }
  }

  Table sizes() {
    List<Table.Column> columns = new ArrayList<>(List.of(Table.Column.words("")));
    Stream.of("least", "median", "mean", "p99", "most")
        .map(Table.Column::figures)
        .forEach(columns::add);
    return new Table(
        "Sizes",
        "percentiles are right to three digits",
        columns,
        spreads().entrySet().stream().map(each -> row(each.getKey(), each.getValue())).toList());
  }

  private static List<Cell> row(String name, Spread spread) {
    return Stream.of(
            name,
            Formats.count(spread.min()),
            Formats.count(spread.p50()),
            String.format(Locale.ROOT, "%,.1f", spread.mean()),
            Formats.count(spread.p99()),
            Formats.count(spread.max()))
        .map(Cell::of)
        .toList();
  }

  private static String percent(double share) {
    return share < 0.01 || share > 0.99 ? Formats.share(share) : Formats.percent(share);
  }
}
