package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Failures;

/** The report for a terminal. It ends with who wins, which is what stays on the screen. */
public final class TextReport {
  private TextReport() {}

  /** Returns the report. */
  public static String of(Digest digest) {
    Text text = new Text();
    digest.facts().forEach(line -> text.paragraph("", line));
    digest.mainTables().forEach(text::table);
    digest.detailTables().forEach(text::table);
    text.list("CHECKSUMS", digest.checksums());
    Footnotes footnotes = digest.footnotes();
    if (!digest.warnings().isEmpty()) {
      text.gap();
      text.paragraph("", "WARNINGS");
      footnotes.general().forEach(warning -> text.paragraph("  all: ", warning));
      for (int i = 0; i < footnotes.numbered().size(); i++) {
        text.paragraph("%6s ".formatted("(" + (i + 1) + ")"), footnotes.numbered().get(i));
      }
    }
    text.list("TRIALS WITHOUT FIGURES", Failures.of(digest.run()));
    return text + "\n" + summary(digest);
  }

  /** Returns the summary alone. */
  public static String summary(Digest digest) {
    Text text = new Text();
    for (Standing standing : digest.standings()) {
      text.paragraph("", standing.sentence());
      Digest.highlights(standing).forEach(line -> text.paragraph("  ", line));
    }
    return text.toString();
  }
}
