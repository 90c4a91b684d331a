package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Builds plain text for a terminal. Its own characters are ASCII, so any locale can print them. */
public final class Text {
  static final int WIDTH = 100;
  private static final String GAP = "  ";

  private final StringBuilder out = new StringBuilder();

  /** Adds an empty line, unless nothing precedes it. */
  public void gap() {
    if (!out.isEmpty()) {
      out.append('\n');
    }
  }

  /** Adds a paragraph that starts with {@code lead} and wraps under the end of it. */
  public void paragraph(String lead, String text) {
    paragraph(lead, text, Integer.MAX_VALUE);
  }

  /** Adds a paragraph that is cut off after so many lines. */
  void paragraph(String lead, String text, int mostLines) {
    StringBuilder line = new StringBuilder(lead);
    int lines = 1;
    for (String word : plain(text).strip().split(" +", -1)) {
      if (line.length() > lead.length() && line.length() + word.length() > WIDTH) {
        if (lines++ == mostLines) {
          line = new StringBuilder(Formats.cut(line + word, WIDTH));
          break;
        }
        line(line);
        line = new StringBuilder(" ".repeat(lead.length()));
      }
      line.append(word).append(' ');
    }
    line(line);
  }

  /** Adds a command, which must stay one line and keep its characters to be copied. */
  void unbroken(String command) {
    line(new StringBuilder(command.replaceAll("\\p{Cc}", " ")));
  }

  /** Adds a heading and its items, if there are any. */
  public void list(String heading, List<String> items) {
    if (!items.isEmpty()) {
      gap();
      paragraph("", heading);
      items.forEach(item -> paragraph("  - ", item));
    }
  }

  /** Adds a table under its title and caption. */
  public void table(Table table) {
    gap();
    paragraph("", table.title().toUpperCase(Locale.ROOT) + ": " + table.caption());
    rows(table, true);
  }

  /** Adds a table without the title and the rule, where every line counts. */
  void compactTable(Table table) {
    gap();
    if (!table.caption().isEmpty()) {
      paragraph("", table.caption());
    }
    rows(table, false);
    gap();
  }

  /** Returns the length of a table's longest line. */
  static int width(Table table) {
    return IntStream.range(0, table.columns().size())
            .map(index -> column(table, index).get(0).length() + GAP.length())
            .sum()
        - GAP.length();
  }

  private void rows(Table table, boolean ruled) {
    List<List<String>> columns =
        IntStream.range(0, table.columns().size()).mapToObj(index -> column(table, index)).toList();
    for (int row = 0; row < table.rows().size() + 2; row++) {
      StringBuilder line = new StringBuilder();
      for (List<String> column : columns) {
        line.append(column.get(row)).append(GAP);
      }
      if (ruled || row != 1) {
        line(line);
      }
    }
  }

  /** Returns the heading, a rule and the cells, all of one width. */
  private static List<String> column(Table table, int index) {
    Table.Column column = table.columns().get(index);
    List<Cell> cells = table.rows().stream().map(row -> row.get(index)).toList();
    String heading = plain(column.heading());
    int asides = widest(cells, Cell::rest);
    int texts = Math.max(widest(cells, Cell::text), column.figures() ? heading.length() : 0);
    int width = Math.max(heading.length(), texts + (asides == 0 ? 0 : asides + 1));
    List<String> lines = new ArrayList<>();
    lines.add(column.figures() ? right(heading, texts) : heading);
    lines.add("-".repeat(width));
    for (Cell cell : cells) {
      String text = plain(cell.text());
      lines.add(
          ((column.figures() ? right(text, texts) : left(text, texts)) + " " + plain(cell.rest()))
              .stripTrailing());
    }
    return lines.stream().map(line -> left(line, width)).toList();
  }

  private static int widest(List<Cell> cells, Function<Cell, String> part) {
    return cells.stream().mapToInt(cell -> part.apply(cell).length()).max().orElse(0);
  }

  private static String left(String text, int width) {
    return text + " ".repeat(width - text.length());
  }

  private static String right(String text, int width) {
    return " ".repeat(width - text.length()) + text;
  }

  private void line(StringBuilder line) {
    out.append(line.toString().stripTrailing()).append('\n');
  }

  /** Control characters in a label or a message must not reach the terminal. */
  private static String plain(String text) {
    return text.replace('µ', 'u').replace('×', 'x').replaceAll("\\p{Cc}", " ");
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
