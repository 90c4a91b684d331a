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
import dev.kvbench.internal.report.warning.Warning;
import dev.kvbench.internal.result.PublishedRatio;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All ratios of one metric with their intervals, a chart for each metric. */
final class RatioCharts {
  private static final String THROUGHPUT = "throughput";

  private static final int MOST_MARKS = 3;

  private final Run run;
  private final Footnotes footnotes;
  private final List<Page.Tab> tabs = new ArrayList<>();

  /** One contender's ratio in one figure, or without a figure in a whole scenario. */
  private record Row(
      Contest contest, @Nullable Figure figure, Side side, Measure measure, Estimate ratio) {}

  RatioCharts(Run run, Footnotes footnotes) {
    this.run = run;
    this.footnotes = footnotes;
    ofFigures(
        run.limits().map(limits -> "highest rate").orElse(THROUGHPUT),
        Warning.Topic.ALL,
        each -> each.onePerPhase(figure -> true),
        Measure::throughput);
    if (run.limits().isPresent()) {
      return;
    }
    ofFigures(
        "settled throughput",
        Warning.Topic.SETTLED,
        each -> each.onePerPhase(each::settles),
        Measure::settled);
    ofFigures("p99 latency", Warning.Topic.LATENCY, Contest::figures, Measure::p99);
    ofFigures("p99 from due", Warning.Topic.LATENCY, Contest::figures, Measure::p99FromDue);
    for (Cost cost : Cost.values()) {
      if (cost.metric().isPresent()) {
        add(
            cost.label(),
            cost == Cost.WRITE_AMPLIFICATION ? Warning.Topic.DISK_WRITES : Warning.Topic.ALL,
            run.contests().stream().flatMap(each -> rows(each, null, cost)).toList());
      }
    }
  }

  /** Returns a chart for each metric, by the metric's name. */
  List<Page.Tab> tabs() {
    return tabs;
  }

  private void ofFigures(
      String name,
      Warning.Topic topic,
      Function<Contest, List<Figure>> figures,
      Function<Figure, Measure> measure) {
    add(
        name,
        topic,
        run.contests().stream()
            .flatMap(
                contest ->
                    figures.apply(contest).stream()
                        .flatMap(figure -> rows(contest, figure, measure.apply(figure))))
            .toList());
  }

  private static Stream<Row> rows(Contest contest, @Nullable Figure figure, Measure measure) {
    return contest.sides().stream()
        .flatMap(
            side ->
                contest
                    .ratio(side, measure)
                    .map(ratio -> new Row(contest, figure, side, measure, ratio))
                    .stream());
  }

  private void add(String name, Warning.Topic topic, List<Row> rows) {
    if (rows.isEmpty()) {
      return;
    }
    List<Map<String, Object>> drawn =
        rows.stream().map(row -> drawn(row, topic, name.equals(THROUGHPUT))).toList();
    boolean speed = rows.get(0).measure.isSpeed();
    boolean several = run.challengers().size() > 1;
    String who = several ? "each contender" : rows.get(0).side.contender();
    Chart chart =
        Chart.of(
                "Ratio of " + name + ": " + who + " over " + run.baseline(),
                "Lines are 95% intervals. A hollow mark has no verdict or is undecided."
                    + (drawn.stream().anyMatch(row -> row.containsKey("published"))
                        ? " Grey ticks are the published ratios."
                        : ""),
                Map.of(
                    "kind",
                    "ratios",
                    "below",
                    speed ? "slower" : "lower (better)",
                    "above",
                    speed ? "faster" : "higher (worse)",
                    "rows",
                    drawn))
            .withLegend(rows.stream().filter(row -> several).map(row -> row.side.contender()))
            .marked(
                rows.stream()
                    .flatMap(row -> marks(row, topic).stream())
                    .distinct()
                    .sorted()
                    .toList());
    tabs.add(new Page.Tab(name, List.of(chart)));
  }

  /** Those about the metric itself come first, since a row has room for few. */
  private List<Integer> marks(Row row, Warning.Topic topic) {
    List<String> both = List.of(row.side.contender(), run.baseline());
    return Stream.of(topic, Warning.Topic.ALL)
        .flatMap(each -> footnotes.touching(List.of(each), row.contest, row.figure, both).stream())
        .distinct()
        .toList();
  }

  private Map<String, Object> drawn(Row row, Warning.Topic topic, boolean withPublished) {
    Contest contest = row.contest;
    Figure figure = row.figure;
    Estimate ratio = row.ratio;
    Map<String, Object> drawn = new LinkedHashMap<>();
    drawn.put(
        "label",
        figure == null
            ? contest.name()
            : row.measure.isSpeed() ? contest.phaseTitle(figure) : contest.title(figure));
    drawn.put("scenario", run.contests().indexOf(contest));
    drawn.put("contender", row.side.contender());
    drawn.put("ratio", ratio.ratio());
    drawn.put("text", Formats.ratio(ratio));
    drawn.put("interval", Formats.interval(ratio));
    drawn.put("decided", !Verdict.isOpen(ratio, run.margin()));
    drawn.put(
        "verdict",
        Verdict.words(ratio, row.measure, run.margin())
            .or(() -> contest.withheld(row.side, row.measure))
            .orElse("one repeat"));
    drawn.put("marks", marks(row, topic).stream().limit(MOST_MARKS).toList());
    if (ratio.hasInterval()) {
      drawn.put("low", Math.max(ratio.low(), Double.MIN_NORMAL));
      drawn.put("high", Math.min(ratio.high(), Double.MAX_VALUE));
    }
    if (figure != null && withPublished) {
      Map<String, Double> claims = published(contest, figure, row.side.contender());
      if (!claims.isEmpty()) {
        drawn.put("published", claims);
      }
    }
    return drawn;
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
