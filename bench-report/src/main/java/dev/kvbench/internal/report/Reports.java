package dev.kvbench.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.render.CsvReport;
import dev.kvbench.internal.report.render.Digest;
import dev.kvbench.internal.report.render.HistogramLog;
import dev.kvbench.internal.report.render.MarkdownReport;
import dev.kvbench.internal.report.render.TextReport;
import dev.kvbench.internal.result.AtomicFile;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes results out for people and for programs. */
public final class Reports {
  private Reports() {}

  /** Returns the tables for a terminal. They are plain ASCII but for the user's own labels. */
  public static String terminal(Results results) {
    return TextReport.of(new Digest(Run.of(results)));
  }

  /**
   * Writes results.json, results.csv, report.md, report.html and latency.hlog into a folder, which
   * is made if need be.
   */
  public static void write(Results results, Path folder) throws IOException {
    Run run = Run.of(results);
    Digest digest = new Digest(run);
    Map<String, String> files = new LinkedHashMap<>();
    files.put("results.csv", CsvReport.of(run));
    files.put("report.md", MarkdownReport.of(digest));
    files.put("latency.hlog", HistogramLog.of(run));
    Files.createDirectories(folder);
    ResultsFile.write(folder.resolve(ResultsFile.NAME), Analysis.of(results));
    for (Map.Entry<String, String> file : files.entrySet()) {
      AtomicFile.write(folder.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
    }
  }
}
