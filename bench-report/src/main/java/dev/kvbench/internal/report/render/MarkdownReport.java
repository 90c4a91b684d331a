package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report for a pull request, in GitHub's Markdown: the summary first, the detail folded. */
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
    summary(digest.summariser().within(Summary.ROOMY));
    list("## Trials without figures", Failures.of(digest.run()));
    for (Table table : digest.mainTables()) {
      block("## " + table.title());
      table(table);
    }
    List<String> warnings = new ArrayList<>();
    digest.footnotes().that(true).forEach(note -> warnings.add("All scenarios: " + note.text()));
    digest
        .footnotes()
        .that(false)
        .forEach(note -> warnings.add("(" + note.number() + ") " + note.text()));
    list("## Warnings", warnings);
    list("## Profiles", ProfileTable.problems(digest.run()));
    list("## Traces", TraceText.brief(digest.run().results().run().traces()));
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
              code(command);
            });
  }

  private void summary(Summary summary) {
    block("## Summary");
    block(("**" + escape(summary.headline()) + "** " + Cell.marks(summary.marks())).strip());
    summary
        .points()
        .forEach(point -> labelled(point.label(), point.text() + " " + Cell.marks(point.marks())));
    if (!summary.table().rows().isEmpty()) {
      table(summary.table());
    }
    if (!summary.caveats().isEmpty()) {
      labelled("Warnings", summary.caveatText(Integer.MAX_VALUE));
    }
    if (!summary.command().isEmpty()) {
      labelled("To decide", summary.commandNote());
      code(summary.command());
    }
  }

  private void labelled(String label, String text) {
    block("**" + label + ":** " + escape(text));
  }

  /** No text can close an indented block, as three backticks would a fenced one. */
  private void code(String command) {
    block(command.indent(4).stripTrailing());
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
    if (!table.caption().isEmpty()) {
      block(atLineStart(escape(table.caption())));
    }
    row(table.columns().stream().map(column -> escape(column.heading())));
    row(table.columns().stream().map(column -> column.figures() ? "--:" : "---"));
    table.rows().forEach(cells -> row(cells.stream().map(MarkdownReport::cell)));
    out.append('\n');
  }

  private static String cell(Cell cell) {
    String text = escape(cell.text());
    String shown = cell.tone() == Cell.Tone.PLAIN ? text : "**" + text + "**";
    return (shown + " " + escape(cell.rest())).strip();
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
