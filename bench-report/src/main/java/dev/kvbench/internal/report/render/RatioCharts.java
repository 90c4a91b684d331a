package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.model.Verdict;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.PublishedRatio;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All ratios of one metric with their intervals, a chart for each metric. */
final class RatioCharts {
  private static final String THROUGHPUT = "throughput";

  private final Run run;
  private final List<Metric> metrics = new ArrayList<>();

  /** One figure or scenario, with its ratio for each contender that has one. */
  private record Line(Contest contest, @Nullable Figure figure, Map<String, Estimate> ratios) {}

  private record Metric(String name, boolean speed, List<Line> lines) {}

  RatioCharts(Run run) {
    this.run = run;
    ofFigures(THROUGHPUT, true, each -> each.onePerPhase(figure -> true), Measure::throughput);
    ofFigures(
        "settled throughput", true, each -> each.onePerPhase(each::settles), Measure::settled);
    ofFigures("p99 latency", false, Contest::figures, Measure::p99);
    for (Cost cost : Cost.values()) {
      if (cost.metric().isPresent()) {
        add(cost.label(), false, run.contests().stream().map(each -> line(each, null, cost)));
      }
    }
  }

  private void ofFigures(
      String name,
      boolean speed,
      Function<Contest, List<Figure>> figures,
      Function<Figure, Measure> measure) {
    add(
        name,
        speed,
        run.contests().stream()
            .flatMap(
                contest ->
                    figures.apply(contest).stream()
                        .map(figure -> line(contest, figure, measure.apply(figure)))));
  }

  private void add(String name, boolean speed, Stream<Line> lines) {
    List<Line> filled = lines.filter(line -> !line.ratios.isEmpty()).toList();
    if (!filled.isEmpty()) {
      metrics.add(new Metric(name, speed, filled));
    }
  }

  private static Line line(Contest contest, @Nullable Figure figure, Measure measure) {
    Map<String, Estimate> ratios = new LinkedHashMap<>();
    for (Side side : contest.sides()) {
      contest.ratio(side, measure).ifPresent(each -> ratios.put(side.contender(), each));
    }
    return new Line(contest, figure, ratios);
  }

  /** Returns a chart for each metric, by the metric's name. */
  List<Page.Tab> tabs() {
    return metrics.stream().map(each -> new Page.Tab(each.name, List.of(chart(each)))).toList();
  }

  /** Counts a contender's verdicts on each metric. */
  List<Page.Score> scores(String contender) {
    List<Page.Score> scores = new ArrayList<>();
    for (Metric metric : metrics) {
      int[] counts = new int[3];
      metric.lines.stream()
          .map(line -> line.ratios.get(contender))
          .filter(each -> each != null && each.hasInterval())
          .forEach(each -> counts[1 + (metric.speed ? -each.direction() : each.direction())]++);
      if (Arrays.stream(counts).sum() > 0) {
        scores.add(new Page.Score(metric.name, counts[0], counts[1], counts[2]));
      }
    }
    return scores;
  }

  private Chart chart(Metric metric) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Line line : metric.lines) {
      line.ratios.forEach((contender, ratio) -> rows.add(row(metric, line, contender, ratio)));
    }
    String who = run.challengers().size() == 1 ? run.challengers().get(0) : "each contender";
    boolean published = rows.stream().anyMatch(row -> row.containsKey("published"));
    boolean intervals = rows.stream().anyMatch(row -> row.containsKey("low"));
    return Chart.of(
        "Ratio of " + metric.name + ": " + who + " over " + run.baseline(),
        (intervals
                ? "Lines are 95% intervals. A hollow mark is undecided: its interval spans 1."
                : "A single repeat gives no interval, and so no verdict.")
            + (published ? " Grey ticks are the published ratios." : ""),
        Map.of(
            "kind",
            "ratios",
            "below",
            metric.speed ? "slower" : "lower (better)",
            "above",
            metric.speed ? "faster" : "higher (worse)",
            "rows",
            rows));
  }

  private Map<String, Object> row(Metric metric, Line line, String contender, Estimate ratio) {
    Figure figure = line.figure;
    Map<String, Object> row = new LinkedHashMap<>();
    row.put(
        "label",
        figure == null
            ? line.contest.name()
            : metric.speed ? line.contest.phaseTitle(figure) : line.contest.title(figure));
    row.put("scenario", run.contests().indexOf(line.contest));
    row.put("contender", contender);
    row.put("ratio", ratio.ratio());
    row.put("text", Formats.ratio(ratio));
    row.put("interval", Formats.interval(ratio));
    row.put("decided", ratio.direction() != 0);
    (metric.speed ? Verdict.onSpeed(ratio) : Verdict.onMetric(ratio))
        .ifPresent(
            verdict -> {
              row.put("verdict", verdict.toString());
              row.put("low", Math.max(ratio.low(), Double.MIN_NORMAL));
              row.put("high", Math.min(ratio.high(), Double.MAX_VALUE));
            });
    if (figure != null && metric.name.equals(THROUGHPUT)) {
      Map<String, Double> claims = published(line.contest, figure, contender);
      if (!claims.isEmpty()) {
        row.put("published", claims);
      }
    }
    return row;
  }

  /** A study may have divided the other way round. */
  private Map<String, Double> published(Contest contest, Figure figure, String contender) {
    Map<String, Double> claims = new LinkedHashMap<>();
    for (PublishedRatio claim : run.results().run().published()) {
      if (claim.scenario().equals(contest.name()) && claim.phase().equals(figure.phase())) {
        String label = claim.label() + ", " + claim.operation();
        List<String> pair = List.of(claim.contender(), claim.baseline());
        if (pair.equals(List.of(contender, run.baseline()))) {
          claims.put(label, claim.ratio());
        } else if (pair.equals(List.of(run.baseline(), contender))) {
          claims.put(label, 1 / claim.ratio());
        }
      }
    }
    return claims;
  }
}
