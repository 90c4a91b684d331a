package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.report.warning.Warning;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every throughput with its ratio. Two contenders stand side by side; more get a row each. */
final class ThroughputTable {
  private static final String TITLE = "Throughput";

  private final Run run;
  private final Footnotes footnotes;
  private final boolean sideBySide;
  private final List<List<Cell>> rows = new ArrayList<>();

  private ThroughputTable(Run run, Footnotes footnotes) {
    this.run = run;
    this.footnotes = footnotes;
    sideBySide = run.contenders().size() <= 2;
  }

  static Table of(Run run, Footnotes footnotes) {
    return new ThroughputTable(run, footnotes).build();
  }

  private Table build() {
    List<Column> columns =
        new ArrayList<>(List.of(Column.words("scenario"), Column.words("operation")));
    String ratio = "/ " + run.baseline() + " [95% interval]";
    if (sideBySide) {
      run.contenders().forEach(label -> columns.add(Column.figures(label)));
      columns.add(Column.words(String.join("", run.challengers()) + " " + ratio));
    } else {
      columns.addAll(
          List.of(
              Column.words("contender"),
              Column.figures("per second"),
              Column.words("ratio " + ratio)));
    }
    columns.add(Column.words("notes"));
    for (Contest contest : run.contests()) {
      if (contest.figures().isEmpty()) {
        add(contest, new Figure("", ""), "", trial -> Optional.empty(), Warning.Topic.ALL);
      }
      for (Figure figure : contest.figures()) {
        add(contest, figure, contest.label(figure), Measure.throughput(figure), Warning.Topic.ALL);
        if (contest.settles(figure)) {
          add(
              contest,
              figure,
              contest.label(figure) + ", settled",
              Measure.settled(figure),
              Warning.Topic.SETTLED);
        }
      }
    }
    for (String scenario : run.missing()) {
      List<Cell> row = new ArrayList<>(Collections.nCopies(columns.size(), Cell.EMPTY));
      row.set(0, Cell.of(scenario));
      row.set(1, Cell.of(Side.NOT_RUN));
      rows.add(row);
    }
    boolean settles =
        run.contests().stream().anyMatch(each -> each.figures().stream().anyMatch(each::settles));
    boolean multiGets =
        run.contests().stream()
            .flatMap(each -> each.figures().stream())
            .anyMatch(figure -> figure.operation().equals("multiGet"));
    String caption =
        "Operations a second."
            + (multiGets ? " A multi-get counts its keys." : "")
            + (settles ? " Settled also counts the flushes and compactions left to do." : "");
    return new Table(
            run.limits().map(limits -> "Highest rate with " + limits).orElse(TITLE),
            caption,
            columns,
            rows)
        .grouped(2)
        .withoutEmptyColumns();
  }

  /** A scan of an emptied store has no speed, which 0 would seem to be. */
  private static String rate(Figure figure, double perSecond) {
    return perSecond == 0 && figure.operation().equals("scan")
        ? "no rows"
        : Formats.rate(perSecond);
  }

  private void add(
      Contest contest, Figure figure, String label, Measure measure, Warning.Topic topic) {
    Function<@Nullable String, List<Integer>> marks =
        contender -> footnotes.marks(topic, contest, figure, contender);
    List<Cell> names = List.of(Cell.of(contest.name()), Cell.of(label));
    List<Cell> wide = new ArrayList<>(names);
    Cell onlyRatio = Cell.EMPTY;
    Cell notes = Cell.EMPTY.marked(marks.apply(null));
    for (Side side : contest.sides()) {
      Cell speed =
          Cell.of(
                  contest
                      .typical(side, measure)
                      .map(each -> rate(figure, each))
                      .orElse(side.absence()))
              .marked(marks.apply(side.contender()));
      Cell ratio = Cell.ratio(contest, side, contest.baseline(), measure).orElse(Cell.EMPTY);
      if (sideBySide) {
        wide.add(speed);
        onlyRatio = ratio.equals(Cell.EMPTY) ? onlyRatio : ratio;
      } else {
        rows.add(
            List.of(names.get(0), names.get(1), Cell.of(side.contender()), speed, ratio, notes));
        notes = Cell.EMPTY;
      }
    }
    if (sideBySide) {
      wide.addAll(List.of(onlyRatio, notes));
      rows.add(wide);
    }
  }
}
