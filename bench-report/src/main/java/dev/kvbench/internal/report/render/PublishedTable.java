package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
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
    for (Contest contest : run.contests()) {
      claims.forEach(
          (claim, ratios) -> {
            if (claim.scenario.equals(contest.name())) {
              rows.add(
                  row(contest, claim, pairs.size() > 1, labels.stream().map(ratios::get).toList()));
            }
          });
    }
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
      Contest contest, Claim claim, boolean namePair, List<@Nullable Double> ratios) {
    Measure measure = Measure.throughput(claim.figure);
    Optional<Estimate> measured =
        contest
            .side(claim.contender)
            .flatMap(
                over ->
                    contest
                        .side(claim.baseline)
                        .flatMap(under -> contest.ratio(over, under, measure)));
    List<Cell> row = new ArrayList<>();
    row.add(Cell.of(contest.name()));
    row.add(Cell.of(contest.label(claim.figure)));
    row.add(Cell.of(namePair ? pair(claim) : ""));
    for (Double ratio : ratios) {
      row.add(ratio == null ? Cell.EMPTY : published(ratio, measured));
    }
    row.add(measured.map(each -> Cell.ratio(each, measure)).orElse(Cell.of("not measured")));
    return row;
  }

  private static Cell published(double ratio, Optional<Estimate> measured) {
    boolean outside =
        measured
            .filter(each -> each.hasInterval() && (ratio < each.low() || ratio > each.high()))
            .isPresent();
    return Cell.of(Formats.ratio(ratio)).marked(outside ? "*" : "");
  }

  private static String pair(Claim claim) {
    return claim.contender + " / " + claim.baseline;
  }
}
