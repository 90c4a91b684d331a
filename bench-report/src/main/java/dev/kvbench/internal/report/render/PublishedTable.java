package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.PublishedRatio;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A study's ratios beside the measured ones. */
final class PublishedTable {
  private PublishedTable() {}

  private record Claim(String scenario, Figure figure, String contender, String baseline) {}

  static Table of(Run run) {
    List<PublishedRatio> published = run.results().run().published();
    Map<Claim, Map<String, Double>> claims = new LinkedHashMap<>();
    for (PublishedRatio each : published) {
      Figure figure = new Figure(each.phase(), each.operation());
      claims
          .computeIfAbsent(
              new Claim(each.scenario(), figure, each.contender(), each.baseline()),
              claim -> new HashMap<>())
          .put(each.label(), each.ratio());
    }
    List<String> labels = published.stream().map(PublishedRatio::label).distinct().toList();
    List<String> pairs = claims.keySet().stream().map(PublishedTable::pair).distinct().toList();
    List<Column> columns = new ArrayList<>();
    Stream.of("scenario", "operation", "ratio of").map(Column::words).forEach(columns::add);
    labels.forEach(label -> columns.add(Column.figures(label)));
    columns.add(Column.words("measured here [95% interval]"));
    List<List<Cell>> rows = new ArrayList<>();
    claims.forEach(
        (claim, ratios) ->
            rows.add(row(run, claim, pairs.size() > 1, labels.stream().map(ratios::get).toList())));
    String source = run.results().run().source();
    String caption =
        (pairs.size() == 1 ? "Throughput of " + pairs.get(0) + ". " : "Throughput ratios. ")
            + "The published ones come from other machines and versions; * marks one outside the interval measured here."
            + (source == null ? "" : " Source: " + source);
    return new Table("Published and measured", caption, columns, rows)
        .grouped(2)
        .withoutEmptyColumns();
  }

  private static List<Cell> row(
      Run run, Claim claim, boolean namePair, List<@Nullable Double> ratios) {
    Measure measure = Measure.throughput(claim.figure);
    Optional<Contest> contest = run.contest(claim.scenario);
    Optional<Side> over = contest.flatMap(each -> each.side(claim.contender));
    Optional<Side> under = contest.flatMap(each -> each.side(claim.baseline));
    boolean ran = over.isPresent() && under.isPresent();
    Optional<Estimate> measured =
        ran
            ? contest.orElseThrow().ratio(over.orElseThrow(), under.orElseThrow(), measure)
            : Optional.empty();
    Optional<Cell> cell =
        ran
            ? Cell.ratio(contest.orElseThrow(), over.orElseThrow(), under.orElseThrow(), measure)
            : Optional.empty();
    List<Cell> row = new ArrayList<>();
    row.add(Cell.of(claim.scenario));
    row.add(Cell.of(contest.map(each -> each.label(claim.figure)).orElse(claim.figure.name())));
    row.add(Cell.of(namePair ? pair(claim) : ""));
    for (Double ratio : ratios) {
      row.add(ratio == null ? Cell.EMPTY : published(ratio, measured));
    }
    row.add(cell.orElseGet(() -> Cell.EMPTY.beside("not measured: " + reason(run, claim))));
    return row;
  }

  private static String reason(Run run, Claim claim) {
    List<String> pair = List.of(claim.contender, claim.baseline);
    List<String> absent = pair.stream().filter(label -> !run.contenders().contains(label)).toList();
    if (!absent.isEmpty()) {
      return "the run had no " + String.join(" or ", absent);
    }
    return run.contest(claim.scenario)
        .map(
            contest ->
                contest.sides().stream()
                    .filter(side -> pair.contains(side.contender()) && side.measured().isEmpty())
                    .map(side -> side.contender() + " " + side.absence())
                    .findFirst()
                    .orElse("the scenario did no " + claim.figure.name()))
        .orElseGet(() -> run.absence(claim.scenario));
  }

  private static Cell published(double ratio, Optional<Estimate> measured) {
    boolean outside =
        measured
            .filter(each -> each.hasInterval() && (ratio < each.low() || ratio > each.high()))
            .isPresent();
    return Cell.of(Formats.ratio(ratio)).beside(outside ? "*" : "");
  }

  private static String pair(Claim claim) {
    return claim.contender + " / " + claim.baseline;
  }
}
