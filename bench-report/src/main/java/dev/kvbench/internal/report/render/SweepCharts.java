package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Latency;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Throughput and p99 along each sweep. */
final class SweepCharts {
  private SweepCharts() {}

  /** The scenarios that differ in one parameter alone. */
  private record Line(String name, String parameter) {}

  static List<Chart> of(Run run, Latencies latencies) {
    Map<Line, List<Contest>> lines = new LinkedHashMap<>();
    for (Contest contest : run.contests()) {
      String sweep = contest.parameters().sweepOf();
      Map<String, String> point = contest.parameters().sweep();
      for (String parameter : sweep == null ? Set.<String>of() : point.keySet()) {
        String fixed =
            point.entrySet().stream()
                .filter(each -> !each.getKey().equals(parameter))
                .map(each -> ", " + each.getKey() + "=" + each.getValue())
                .collect(Collectors.joining());
        lines
            .computeIfAbsent(new Line(sweep + fixed, parameter), line -> new ArrayList<>())
            .add(contest);
      }
    }
    List<Chart> charts = new ArrayList<>();
    lines.forEach(
        (line, contests) -> {
          if (contests.size() > 1) {
            contests.stream()
                .flatMap(contest -> contest.figures().stream())
                .distinct()
                .forEach(figure -> charts.addAll(charts(run, line, contests, figure, latencies)));
          }
        });
    return charts;
  }

  private static List<Chart> charts(
      Run run, Line line, List<Contest> contests, Figure figure, Latencies latencies) {
    Measure speed = Measure.throughput(figure);
    String per =
        Latencies.per(contests.stream().flatMap(contest -> latencies.of(contest, figure).stream()));
    String name = line.name + ": " + contests.get(0).label(figure);
    List<Chart> charts = new ArrayList<>();
    charts.add(
        Chart.of(
            name + " throughput",
            "Operations a second. Whiskers span the repeats.",
            data(
                run,
                line,
                contests,
                "rate",
                (contest, side) ->
                    side.typical(speed).map(mean -> withRange(mean, side.values(speed))))));
    if (!per.isEmpty()) {
      charts.add(
          Chart.of(
              name + " p99",
              "Latency per " + per + ". Lower is better.",
              data(
                  run,
                  line,
                  contests,
                  "nanos",
                  (contest, side) ->
                      latencies
                          .of(contest, figure, side, false)
                          .map(Latency::p99)
                          .map(p99 -> Chart.point(p99.doubleValue())))));
    }
    return charts;
  }

  private static List<BigDecimal> withRange(double mean, double[] repeats) {
    return Chart.point(
        mean, Arrays.stream(repeats).min().orElse(mean), Arrays.stream(repeats).max().orElse(mean));
  }

  private static Map<String, Object> data(
      Run run,
      Line line,
      List<Contest> contests,
      String unit,
      BiFunction<Contest, Side, Optional<List<BigDecimal>>> read) {
    List<Map<String, Object>> series = new ArrayList<>();
    for (String contender : run.contenders()) {
      List<List<BigDecimal>> values =
          contests.stream()
              .map(each -> read.apply(each, each.side(contender).orElseThrow()).orElse(List.of()))
              .toList();
      series.add(Map.of("contender", contender, "values", values));
    }
    return Map.of(
        "kind",
        "sweep",
        "unit",
        unit,
        "parameter",
        line.parameter,
        "categories",
        contests.stream().map(each -> each.parameters().sweep().get(line.parameter)).toList(),
        "series",
        series);
  }
}
