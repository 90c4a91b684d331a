package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.warning.Warning;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Throughput and p99 along one sweep, with every point that was planned. */
final class SweepCharts {
  private final Digest digest;
  private final Run run;
  private final Line line;
  private final List<Contest> contests;

  /** The scenarios' names by the parameter's value. */
  private final Map<String, String> points = new LinkedHashMap<>();

  /**
   * The scenarios that differ in one parameter alone.
   *
   * @param before what their names have in front of its value, and {@code after} behind it
   */
  private record Line(String name, String parameter, String before, String after) {}

  private SweepCharts(Digest digest, Line line, List<Contest> contests) {
    this.digest = digest;
    this.line = line;
    this.contests = contests;
    run = digest.run();
    // Of a scenario that did not run, the results hold only the name.
    Pattern name = Pattern.compile(Pattern.quote(line.before) + "(.+)" + Pattern.quote(line.after));
    for (String planned : run.results().run().scenarios()) {
      Matcher point = name.matcher(planned);
      if (point.matches()) {
        points.put(point.group(1), planned);
      }
    }
    contests.stream()
        .filter(each -> !points.containsValue(each.name()))
        .forEach(
            each ->
                points.put(
                    each.parameters().sweep().getOrDefault(line.parameter, ""), each.name()));
  }

  static List<Chart> of(Digest digest) {
    Map<Line, List<Contest>> lines = new LinkedHashMap<>();
    for (Contest contest : digest.run().contests()) {
      String sweep = contest.parameters().sweepOf();
      if (sweep != null) {
        Map<String, String> point = contest.parameters().sweep();
        for (String parameter : point.keySet()) {
          lines
              .computeIfAbsent(line(sweep, point, parameter), line -> new ArrayList<>())
              .add(contest);
        }
      }
    }
    List<Chart> charts = new ArrayList<>();
    lines.forEach(
        (line, contests) -> charts.addAll(new SweepCharts(digest, line, contests).charts()));
    return charts;
  }

  private static Line line(String sweep, Map<String, String> point, String parameter) {
    List<String> parts =
        point.entrySet().stream().map(each -> each.getKey() + "=" + each.getValue()).toList();
    int place = List.copyOf(point.keySet()).indexOf(parameter);
    List<String> before = Stream.concat(Stream.of(sweep), parts.stream().limit(place)).toList();
    List<String> after = parts.subList(place + 1, parts.size());
    return new Line(
        Stream.concat(before.stream(), after.stream()).collect(Collectors.joining(", ")),
        parameter,
        String.join("/", before) + "/" + parameter + "=",
        after.stream().map(each -> "/" + each).collect(Collectors.joining()));
  }

  private List<Chart> charts() {
    if (points.size() < 2) {
      return List.of();
    }
    List<Chart> charts = new ArrayList<>();
    for (Figure figure :
        contests.stream().flatMap(each -> each.figures().stream()).distinct().toList()) {
      String name = line.name + ": " + contests.get(0).label(figure);
      charts.add(
          chart(name + " throughput", "Operations a second.", Measure.throughput(figure))
              .marked(digest.footnotes().forChart(Warning.Topic.ALL, contests, figure)));
      String per =
          Latencies.per(
              contests.stream().flatMap(each -> digest.latencies().of(each, figure).stream()));
      if (!per.isEmpty()) {
        charts.add(
            chart(name + " p99", "Latency per " + per + ". Lower is better.", Measure.p99(figure))
                .marked(digest.footnotes().forChart(Warning.Topic.LATENCY, contests, figure)));
      }
    }
    return charts;
  }

  private Chart chart(String title, String note, Measure measure) {
    List<Map<String, Object>> series = new ArrayList<>();
    for (String contender : run.contenders()) {
      series.add(
          Map.of(
              "contender", contender,
              "values",
                  points.values().stream().map(each -> value(each, contender, measure)).toList(),
              "reasons",
                  points.values().stream()
                      .map(each -> absence(each, contender, measure))
                      .toList()));
    }
    return Chart.of(
            title,
            note + " Whiskers span the repeats." + missing(measure),
            Map.of(
                "kind",
                "sweep",
                "unit",
                measure.isSpeed() ? "perSecond" : "nanos",
                "parameter",
                line.parameter,
                "categories",
                points.keySet(),
                "series",
                series))
        .withLegend(run.contenders().stream());
  }

  /** Returns the mean, the least and the most, or nothing. */
  private List<BigDecimal> value(String scenario, String contender, Measure measure) {
    return run.contest(scenario)
        .flatMap(
            contest -> {
              Side side = contest.side(contender).orElseThrow();
              DoubleSummaryStatistics repeats =
                  Arrays.stream(side.values(measure)).summaryStatistics();
              return contest
                  .typical(side, measure)
                  .map(mean -> Chart.point(mean, repeats.getMin(), repeats.getMax()));
            })
        .orElse(List.of());
  }

  /** Returns why a point is missing; empty if it is there. */
  private String absence(String scenario, String contender, Measure measure) {
    return run.contest(scenario)
        .flatMap(contest -> contest.side(contender))
        .map(side -> side.values(measure).length > 0 ? "" : side.absence())
        .orElseGet(() -> run.absence(scenario));
  }

  private String missing(Measure measure) {
    List<String> gaps = new ArrayList<>();
    points.forEach(
        (value, scenario) -> {
          Map<String, List<String>> byReason =
              run.contenders().stream()
                  .collect(
                      Collectors.groupingBy(
                          label -> absence(scenario, label, measure),
                          LinkedHashMap::new,
                          Collectors.toList()));
          byReason.remove("");
          byReason.forEach(
              (reason, labels) ->
                  gaps.add(
                      "%s=%s (%s%s)"
                          .formatted(
                              line.parameter,
                              value,
                              labels.equals(run.contenders()) ? "" : Formats.list(labels) + " ",
                              reason)));
        });
    return gaps.isEmpty()
        ? ""
        : " A cross marks a missing point: " + Formats.list(gaps, Summary.ROOMY) + ".";
  }
}
