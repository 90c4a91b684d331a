package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Trial;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the searches for the highest rates went: a table, and charts of latency against rate. */
final class LoadSection {
  private static final int MOST_LISTED = 6;

  private final Run run;
  private final Map<List<String>, List<Search>> searches;

  LoadSection(Run run) {
    this.run = run;
    searches =
        Search.in(run.results().trials()).stream()
            .collect(
                Collectors.groupingBy(
                    each -> List.of(each.first().scenario(), each.first().contender())));
  }

  Table table() {
    List<List<Cell>> rows = new ArrayList<>();
    for (Contest contest : run.contests()) {
      if (contest.limit().isPresent()) {
        contest.measuredSides().forEach(side -> rows.add(row(contest, side)));
      }
    }
    List<Column> columns =
        List.of(
            Column.words("scenario"),
            Column.words("contender"),
            Column.figures("trials"),
            Column.figures("unpaced"),
            Column.words("highest rate of each search"));
    String caption =
        "Operations a second. Each repeat is a search of its own, which ends within 5% of a rate that missed the limit.";
    return new Table("Searches", caption, columns, rows).grouped(1);
  }

  private List<Cell> row(Contest contest, Side side) {
    List<Search> own = of(contest, side);
    double unpaced =
        own.stream()
            .flatMap(search -> Search.phase(search.first()).stream())
            .mapToDouble(phase -> Math.log(phase.totalPerSecond()))
            .average()
            .orElse(Double.NaN);
    List<String> found =
        side.measured().stream()
            .map(trial -> Search.misses(trial) ? "none" : Formats.rate(Search.rate(trial)))
            .toList();
    return Stream.of(
            contest.name(),
            side.contender(),
            Formats.count(own.stream().mapToLong(search -> search.trials().size()).sum()),
            Formats.rate(Math.exp(unpaced)),
            Formats.list(found, MOST_LISTED))
        .map(Cell::of)
        .toList();
  }

  List<Chart> charts() {
    return run.contests().stream()
        .filter(contest -> !contest.measuredSides().isEmpty())
        .flatMap(contest -> contest.limit().map(limit -> chart(contest, limit)).stream())
        .toList();
  }

  private Chart chart(Contest contest, LatencyLimit limit) {
    List<Map<String, Object>> series = new ArrayList<>();
    for (Side side : contest.measuredSides()) {
      List<List<BigDecimal>> points =
          of(contest, side).stream()
              .flatMap(search -> search.trials().stream())
              .flatMap(trial -> point(trial, limit).stream())
              .toList();
      double highest = contest.typical(side, contest.highestRate()).orElse(0.0);
      series.add(Map.of("contender", side.contender(), "points", points, "highest", highest));
    }
    return Chart.of(
            contest.name() + ": " + limit.percentile() + " from the time due",
            "Each mark is a trial; a hollow one missed the limit or fell behind its pace. Upright lines are the highest rates.",
            Map.of("kind", "load", "limit", limit.nanos(), "series", series))
        .withLegend(contest.measuredSides().stream().map(Side::contender));
  }

  /** Returns a paced trial's rate, its latency, and 1 if it met the limit. */
  private static Optional<List<BigDecimal>> point(Trial trial, LatencyLimit limit) {
    Optional<PhaseResult> paced =
        Search.phase(trial).filter(each -> limit.latencyIn(each).isPresent());
    return paced.map(
        phase ->
            Chart.point(
                Search.rate(trial),
                (double) limit.latencyIn(phase).orElseThrow(),
                limit.isMetBy(phase) ? 1 : 0));
  }

  private List<Search> of(Contest contest, Side side) {
    return searches.getOrDefault(List.of(contest.name(), side.contender()), List.of());
  }
}
