package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.result.Transactions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** How each contender's transactions fared. */
final class TransactionTable {
  static final List<Count> COUNTS =
      List.of(
          new Count("commits", Transactions::commits),
          new Count("conflicts", Transactions::conflicts),
          new Count("retries", Transactions::retries));

  /** One of the counts. */
  record Count(String name, ToLongFunction<Transactions> read) {
    /** Returns the mean of the repeats, if the figure has transactions. */
    Optional<String> of(Side side, Figure figure) {
      return Arrays.stream(side.values(Measure.transactions(figure, read))).average().stream()
          .mapToObj(mean -> Formats.count(Math.round(mean)))
          .findFirst();
    }
  }

  private TransactionTable() {}

  static Table of(Run run) {
    List<Column> columns = new ArrayList<>();
    Stream.of("scenario", "operation", "contender").map(Column::words).forEach(columns::add);
    COUNTS.forEach(count -> columns.add(Column.figures(count.name())));
    List<List<Cell>> rows = new ArrayList<>();
    for (Contest contest : run.contests()) {
      for (Figure figure : contest.figures()) {
        for (Side side : contest.measuredSides()) {
          List<String> counts =
              COUNTS.stream().flatMap(count -> count.of(side, figure).stream()).toList();
          if (!counts.isEmpty()) {
            Stream<String> names =
                Stream.of(contest.name(), contest.label(figure), side.contender());
            rows.add(Stream.concat(names, counts.stream()).map(Cell::of).toList());
          }
        }
      }
    }
    String caption =
        "The mean of the repeats. Conflicts counts the transactions that met any, and retries how often they ran again.";
    return new Table("Transactions", caption, columns, rows).grouped(2);
  }
}
