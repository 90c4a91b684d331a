package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report for a pull request, in GitHub's Markdown: the verdicts first, the detail folded. */
public final class MarkdownReport {
  private final StringBuilder out = new StringBuilder();

  private MarkdownReport() {}

  /** Returns the report. */
  public static String of(Digest digest) {
    MarkdownReport report = new MarkdownReport();
    report.write(digest);
    return report.out.toString().stripTrailing() + "\n";
  }

  private void write(Digest digest) {
    block("# " + escape(digest.title()));
    list("", digest.facts());
    for (Standing standing : digest.standings()) {
      block("**" + escape(standing.sentence()) + "**");
      list("", Digest.highlights(standing));
    }
    list("## Trials without figures", Failures.of(digest.run()));
    for (Table table : digest.mainTables()) {
      block("## " + table.title());
      table(table);
    }
    List<String> warnings = new ArrayList<>();
    digest.footnotes().general().forEach(each -> warnings.add("All scenarios: " + each));
    List<String> numbered = digest.footnotes().numbered();
    for (int i = 0; i < numbered.size(); i++) {
      warnings.add("(" + (i + 1) + ") " + numbered.get(i));
    }
    list("## Warnings", warnings);
    list("## Checksums", digest.checksums());
    for (Table table : digest.detailTables()) {
      block("<details><summary>" + table.title() + "</summary>");
      table(table);
      block("</details>");
    }
    digest
        .command()
        .ifPresent(
            command -> {
              block("## Reproduce");
              // No text can close an indented block, as three backticks would a fenced one.
              block(command.indent(4).stripTrailing());
            });
  }

  private void block(String markdown) {
    out.append(markdown).append("\n\n");
  }

  private void list(String heading, List<String> items) {
    if (items.isEmpty()) {
      return;
    }
    if (!heading.isEmpty()) {
      block(heading);
    }
    block(
        items.stream()
            .map(item -> "- " + atLineStart(escape(item)))
            .collect(Collectors.joining("\n")));
  }

  private void table(Table table) {
    block(escape(table.caption()));
    row(table.columns().stream().map(column -> escape(column.heading())));
    row(table.columns().stream().map(column -> column.figures() ? "--:" : "---"));
    table.rows().forEach(cells -> row(cells.stream().map(MarkdownReport::cell)));
    out.append('\n');
  }

  private static String cell(Cell cell) {
    String text = escape(cell.text());
    String shown = cell.tone() == Cell.Tone.PLAIN ? text : "**" + text + "**";
    return (shown + " " + escape(cell.aside())).strip();
  }

  private void row(Stream<String> cells) {
    out.append(cells.collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  /** A bracket can only start a link if a parenthesis follows the one that closes it. */
  private static String escape(String text) {
    return text.strip()
        .replaceAll("\\p{Cc}", " ")
        .replaceAll("[\\\\`*_<>|&~#$@]|\\](?=[(:])", "\\\\$0");
  }

  private static String atLineStart(String text) {
    return text.replaceFirst("^(\\d*)([-+.)])", "$1\\\\$2");
  }
}
