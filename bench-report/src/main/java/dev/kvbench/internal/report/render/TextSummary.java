package dev.kvbench.internal.report.render;

import java.util.List;

/** The summary for a terminal, shortened until it fits one screen. */
final class TextSummary {
  /** Of a screen's 24, one is left for the line that names the report. */
  private static final int MOST_LINES = 23;

  private static final String LABEL = "%-10s";

  /** A line without its label, and without what wrapping leaves empty. */
  private static final int CAVEAT_WIDTH = 84;

  private static final int SHORTEST_NAME = 16;

  /** How many scenarios a table has, and how many lines a remark and a drawback may take. */
  private record Fit(int room, int remarkLines, int drawbackLines) {}

  private static final List<Fit> FITS =
      List.of(
          new Fit(Summary.ROOMY, 4, 4),
          new Fit(8, 2, 3),
          new Fit(7, 2, 2),
          new Fit(5, 2, 2),
          new Fit(3, 2, 2),
          new Fit(2, 1, 2),
          new Fit(1, 1, 1));

  private TextSummary() {}

  static String of(Summariser summariser) {
    String text = "";
    for (Fit fit : FITS) {
      text = write(summariser.within(fit.room), fit);
      if (text.lines().mapToInt(line -> 1 + (line.length() - 1) / Text.WIDTH).sum() <= MOST_LINES) {
        break;
      }
    }
    return text;
  }

  /** Long names push out the intervals first. Then they lose their start, which sweeps share. */
  private static Table narrowed(Table table) {
    if (Text.width(table) <= Text.WIDTH) {
      return table;
    }
    Table bare = table.map(cell -> cell.beside(""));
    int longest = bare.rows().stream().mapToInt(row -> row.get(0).text().length()).max().orElse(0);
    int room = Math.max(SHORTEST_NAME, longest + Text.WIDTH - Text.width(bare));
    return bare.map(
        cell -> {
          String name = cell.text();
          return name.length() <= room
              ? cell
              : Cell.of("..." + name.substring(name.length() - room + 3));
        });
  }

  private static String write(Summary summary, Fit fit) {
    Text text = new Text();
    text.paragraph(
        LABEL.formatted("SUMMARY"), summary.headline() + " " + Cell.marks(summary.marks()));
    for (Summary.Point point : summary.points()) {
      text.paragraph(
          LABEL.formatted(point.label()),
          point.text() + " " + Cell.marks(point.marks()),
          point.vital()
              ? Integer.MAX_VALUE
              : point.alarming() ? fit.drawbackLines : fit.remarkLines);
    }
    if (!summary.table().rows().isEmpty()) {
      text.compactTable(narrowed(summary.table()));
    }
    if (!summary.caveats().isEmpty()) {
      text.paragraph(
          LABEL.formatted("Warnings"),
          summary.caveatText(fit.remarkLines * CAVEAT_WIDTH - 12),
          fit.remarkLines);
    }
    if (!summary.command().isEmpty()) {
      text.paragraph(LABEL.formatted("To decide"), summary.commandNote(), 1);
      text.unbroken("  " + summary.command());
    }
    return text.toString();
  }
}
