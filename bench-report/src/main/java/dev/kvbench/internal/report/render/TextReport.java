package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Failures;

/** The report for a terminal. It ends with the summary, which is what stays on the screen. */
public final class TextReport {
  private TextReport() {}

  /** Returns the report. */
  public static String of(Digest digest) {
    Text text = new Text();
    digest.facts().forEach(line -> text.paragraph("", line));
    digest.mainTables().forEach(text::table);
    digest.detailTables().forEach(text::table);
    text.list("PROFILES", ProfileTable.problems(digest.run()));
    text.list("TRACES", TraceText.brief(digest.run().results().run().traces()));
    text.list("CHECKSUMS", digest.checksums());
    Footnotes footnotes = digest.footnotes();
    if (!footnotes.all().isEmpty()) {
      text.gap();
      text.paragraph("", "WARNINGS");
      footnotes.that(true).forEach(note -> text.paragraph("  all: ", note.text()));
      footnotes
          .that(false)
          .forEach(
              note -> text.paragraph("%6s ".formatted("(" + note.number() + ")"), note.text()));
    }
    text.list("TRIALS WITHOUT FIGURES", Failures.of(digest.run()));
    return text + "\n" + summary(digest);
  }

  /** Returns the summary alone. */
  public static String summary(Digest digest) {
    return TextSummary.of(digest.summariser());
  }
}
