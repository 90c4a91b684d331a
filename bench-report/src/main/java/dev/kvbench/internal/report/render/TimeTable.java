package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.model.Spent;
import dev.kvbench.internal.report.render.Table.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where each contender's time went in each phase. */
final class TimeTable {
  private static final String CAPTION =
      "Means per operation, through settling. The CPU time is split into user and system, and again into the calling threads, the engine's background threads and the JVM's."
          + " Off the CPU the callers were blocked, or queued for a core; stalled is the engine's own count."
          + " Then come the callers' context switches, the read and write calls, and the page faults.";

  private TimeTable() {}

  static Table of(Run run) {
    List<Spent> shown = Stream.of(Spent.values()).filter(it -> it != Spent.MAJOR_FAULTS).toList();
    List<Column> columns =
        new ArrayList<>(List.of(Column.words("scenario"), Column.words("contender")));
    shown.forEach(spent -> columns.add(Column.figures(spent.heading())));
    List<List<Cell>> rows = new ArrayList<>();
    for (Contest contest : run.contests()) {
      for (Figure figure : contest.onePerPhase(any -> true)) {
        for (Side side : contest.measuredSides()) {
          if (Spent.CALLERS.mean(side, figure).isPresent()) {
            Stream<String> figures =
                shown.stream().map(each -> each.mean(side, figure).map(each::format).orElse(""));
            rows.add(
                Stream.concat(Stream.of(contest.phaseTitle(figure), side.contender()), figures)
                    .map(Cell::of)
                    .toList());
          }
        }
      }
    }
    return new Table("Where the time went", CAPTION, columns, rows)
        .grouped(1)
        .withoutEmptyColumns();
  }
}
