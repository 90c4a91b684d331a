package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of a swept option against each other. */
final class OptionSweepTable {
  /** A label that a user gives has no equals sign. */
  private static final Pattern POINT = Pattern.compile("([^=]+)/([^/=]+=.*)");

  private OptionSweepTable() {}

  static Table of(Run run) {
    List<List<Cell>> rows = new ArrayList<>();
    for (Contest contest : run.contests()) {
      Map<String, List<Side>> families = new LinkedHashMap<>();
      for (Side side : contest.sides()) {
        Matcher point = POINT.matcher(side.contender());
        if (point.matches()) {
          families.computeIfAbsent(point.group(1), label -> new ArrayList<>()).add(side);
        }
      }
      for (Figure figure : contest.onePerPhase(each -> true)) {
        families.values().forEach(sides -> rows.addAll(rows(contest, figure, sides)));
      }
    }
    return new Table(
            "Option sweeps",
            "Operations a second, settled where there are writes. Each value is compared with the first and with the one before it.",
            List.of(
                Column.words("scenario"),
                Column.words("contender"),
                Column.figures("per second"),
                Column.figures("against the first"),
                Column.figures("against the one before")),
            rows)
        .grouped(1);
  }

  private static List<List<Cell>> rows(Contest contest, Figure figure, List<Side> sides) {
    Measure speed = contest.settles(figure) ? Measure.settled(figure) : Measure.throughput(figure);
    List<List<Cell>> rows = new ArrayList<>();
    Side before = sides.get(0);
    for (Side side : sides) {
      rows.add(
          List.of(
              Cell.of(contest.phaseTitle(figure)),
              Cell.of(side.contender()),
              Cell.of(side.typical(speed).map(Formats::rate).orElse(side.absence())),
              Cell.ratio(contest, side, sides.get(0), speed).orElse(Cell.EMPTY),
              Cell.ratio(contest, side, before, speed).orElse(Cell.EMPTY)));
      before = side;
    }
    return rows;
  }
}
