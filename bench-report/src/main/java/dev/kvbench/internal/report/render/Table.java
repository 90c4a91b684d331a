package dev.kvbench.internal.report.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A table, in any format.
 *
 * @param caption how to read it; may be empty
 */
public record Table(String title, String caption, List<Column> columns, List<List<Cell>> rows) {
  /** A column of figures is set flush right. */
  public record Column(String heading, boolean figures) {
    /** Returns a column of words. */
    public static Column words(String heading) {
      return new Column(heading, false);
    }

    /** Returns a column of figures. */
    public static Column figures(String heading) {
      return new Column(heading, true);
    }
  }

  /** Returns whether a row only names the rows below it. */
  static boolean isHeading(List<Cell> row) {
    return row.stream().skip(1).allMatch(Cell.EMPTY::equals);
  }

  Table map(UnaryOperator<Cell> change) {
    return new Table(
        title,
        caption,
        columns,
        rows.stream().map(row -> row.stream().map(change).toList()).toList());
  }

  /** Returns the table without the columns that say nothing in any row. */
  public Table withoutEmptyColumns() {
    List<Integer> kept =
        IntStream.range(0, columns.size())
            .filter(index -> rows.stream().anyMatch(row -> !row.get(index).whole().isEmpty()))
            .boxed()
            .toList();
    return new Table(
        title,
        caption,
        kept.stream().map(columns::get).toList(),
        rows.stream().map(row -> kept.stream().map(row::get).toList()).toList());
  }

  /** Blanks the names in the first columns where they repeat those of the row above. */
  public Table grouped(int nameColumns) {
    List<List<Cell>> thinned = new ArrayList<>();
    for (int r = 0; r < rows.size(); r++) {
      List<Cell> row = new ArrayList<>(rows.get(r));
      for (int c = 0; r > 0 && c < nameColumns && row.get(c).equals(rows.get(r - 1).get(c)); c++) {
        row.set(c, Cell.EMPTY);
      }
      thinned.add(row);
    }
    return new Table(title, caption, columns, thinned);
  }
}
