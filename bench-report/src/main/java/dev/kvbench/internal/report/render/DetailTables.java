package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.report.warning.Warning;
import dev.kvbench.internal.result.Latency;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables with a row for each contender: latency and resources. */
final class DetailTables {
  private static final String SIGNS =
      " + and - mark a%s higher or lower than the baseline's, with 95%% confidence.";
  private static final List<Cost> COSTS =
      List.of(
          Cost.PEAK_RSS,
          Cost.RSS_GROWTH,
          Cost.CPU_SHARE,
          Cost.CPU_PER_OPERATION,
          Cost.GC_PAUSES,
          Cost.ALLOCATION,
          Cost.DISK_READ,
          Cost.DISK_WRITE,
          Cost.SIZE,
          Cost.LIVE_SIZE,
          Cost.WRITE_AMPLIFICATION,
          Cost.READ_AMPLIFICATION,
          Cost.SPACE_AMPLIFICATION);
  private static final Set<Cost> OPTIONAL =
      Set.of(Cost.LIVE_SIZE, Cost.RSS_GROWTH, Cost.GC_PAUSES, Cost.ALLOCATION);
  private static final Map<Cost, String> SHORT_HEADINGS =
      Map.of(
          Cost.RSS_GROWTH,
          "growth",
          Cost.GC_PAUSES,
          "GC",
          Cost.ALLOCATION,
          "heap/op",
          Cost.DISK_READ,
          "read",
          Cost.DISK_WRITE,
          "written",
          Cost.SIZE,
          "on disk",
          Cost.LIVE_SIZE,
          "live",
          Cost.WRITE_AMPLIFICATION,
          "WA",
          Cost.READ_AMPLIFICATION,
          "RA",
          Cost.SPACE_AMPLIFICATION,
          "SA");

  private DetailTables() {}

  static Table latency(Run run, Footnotes footnotes, Latencies latencies) {
    List<Column> columns = new ArrayList<>();
    Stream.of("scenario", "operation", "contender", "per").map(Column::words).forEach(columns::add);
    Stream.of("mean", "p50", "p95", "p99", "p99.9", "max", "typical p99")
        .map(Column::figures)
        .forEach(columns::add);
    columns.add(Column.words("notes"));
    List<List<Cell>> rows = new ArrayList<>();
    for (Contest contest : run.contests()) {
      for (Figure figure : contest.figures()) {
        for (Latencies.Entry entry : latencies.of(contest, figure)) {
          Latency latency = entry.summary();
          String contender = entry.side().contender();
          Measure tail = entry.intended() ? Measure.p99FromDue(figure) : Measure.p99(figure);
          Cell typical = time(contest.typical(entry.side(), tail).orElse(null));
          rows.add(
              List.of(
                  Cell.of(contest.name()),
                  Cell.of(contest.label(figure) + (entry.intended() ? ", from due" : "")),
                  Cell.of(contender),
                  Cell.of(latency.per()),
                  time(latency.mean()),
                  time(latency.p50()),
                  time(latency.p95()),
                  time(latency.p99()),
                  time(latency.p999()),
                  time(latency.max()),
                  signed(typical, contest, entry.side(), tail),
                  Cell.EMPTY.marked(
                      footnotes.touching(
                          List.of(Warning.Topic.LATENCY), contest, figure, List.of(contender)))));
        }
      }
    }
    String caption =
        latencies.caption()
            + " Ratios compare the typical p99, the geometric mean of each repeat's own."
            + signs(rows, " p99");
    return new Table("Latency", caption, columns, rows).grouped(2).withoutEmptyColumns();
  }

  static Table resources(Run run, Footnotes footnotes) {
    List<Column> columns =
        new ArrayList<>(List.of(Column.words("scenario"), Column.words("contender")));
    COSTS.forEach(
        cost -> columns.add(Column.figures(SHORT_HEADINGS.getOrDefault(cost, cost.label()))));
    columns.add(Column.words("notes"));
    List<List<Cell>> rows = new ArrayList<>();
    for (Contest contest : run.contests()) {
      for (Side side : contest.measuredSides()) {
        List<Cell> row =
            new ArrayList<>(List.of(Cell.of(contest.name()), Cell.of(side.contender())));
        for (Cost cost : COSTS) {
          String unknown = OPTIONAL.contains(cost) ? "" : Formats.UNKNOWN;
          Cell cell = Cell.of(contest.typical(side, cost).map(cost::format).orElse(unknown));
          if (side.hasBound(cost)) {
            cell = Cell.of(DiskWrites.AT_MOST + cell.text());
          }
          row.add(cost.metric().isPresent() ? signed(cell, contest, side, cost) : cell);
        }
        row.add(
            Cell.EMPTY.marked(
                footnotes.touching(
                    List.of(Warning.Topic.DISK_WRITES), contest, null, List.of(side.contender()))));
        rows.add(row);
      }
    }
    String caption =
        "Growth is the peak less the RSS before open. 100% CPU is one core. GC is the time in pauses, and heap/op what Java allocated. WA, RA and SA are write, read and space amplification."
            + DiskWrites.caption(run)
            + signs(rows, " figure");
    return new Table("Resources", caption, columns, rows).grouped(1).withoutEmptyColumns();
  }

  static Cell time(@Nullable Number nanos) {
    return Cell.of(nanos == null ? Formats.UNKNOWN : Formats.nanos(nanos.doubleValue()));
  }

  private static Cell signed(Cell cell, Contest contest, Side side, Measure measure) {
    return contest
        .ratio(side, measure)
        .filter(estimate -> estimate.direction() != 0 && !estimate.within(contest.margin()))
        .map(
            each ->
                new Cell(
                    cell.text(),
                    each.direction() > 0 ? "+" : "-",
                    Cell.Tone.of(each, measure, contest.margin()),
                    List.of()))
        .orElse(cell);
  }

  private static String signs(List<List<Cell>> rows, String what) {
    return rows.stream().flatMap(List::stream).anyMatch(cell -> cell.tone() != Cell.Tone.PLAIN)
        ? SIGNS.formatted(what)
        : "";
  }
}
