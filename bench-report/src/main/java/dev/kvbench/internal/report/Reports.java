package dev.kvbench.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.render.CsvReport;
import dev.kvbench.internal.report.render.Digest;
import dev.kvbench.internal.report.render.Flames;
import dev.kvbench.internal.report.render.HistogramLog;
import dev.kvbench.internal.report.render.HtmlReport;
import dev.kvbench.internal.report.render.MarkdownReport;
import dev.kvbench.internal.report.render.TextReport;
import dev.kvbench.internal.result.AtomicFile;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Writes results out for people and for programs. */
public final class Reports {
  private Reports() {}

  /** Returns the tables for a terminal. They are plain ASCII but for the user's own labels. */
  public static String terminal(Results results) {
    return TextReport.of(new Digest(Run.of(results)));
  }

  /** Returns the summary alone, as the terminal shows it after the tables. */
  public static String summary(Results results) {
    return TextReport.summary(new Digest(Run.of(results)));
  }

  /**
   * Refuses a folder in which {@link #write} would replace anything but a report of these trials.
   *
   * @throws IllegalArgumentException naming the file that is in the way
   */
  public static void checkReplaceable(Results results, Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new IllegalArgumentException(folder + " is not a folder");
    }
    Path stored = folder.resolve(ResultsFile.NAME);
    if (Files.exists(stored) && ResultsFile.holds(stored, results.trials())) {
      return;
    }
    for (String name : Outputs.ALL) {
      if (Files.exists(folder.resolve(name))) {
        throw new IllegalArgumentException(
            folder.resolve(name)
                + " is not of these results and would be lost; choose another folder");
      }
    }
  }

  /**
   * Writes results.json, results.csv, report.md, report.html, latency.hlog and any flame graphs
   * into a folder, which is made if need be.
   *
   * @return the tables of {@link #terminal}, without merging the histograms a second time
   */
  public static String write(Results results, Path folder) throws IOException {
    // The analysis and the JSON need nothing of the other reports, so another core makes them.
    CompletableFuture<byte[]> json =
        CompletableFuture.supplyAsync(() -> ResultsFile.encode(Analysis.of(results)));
    Run run = Run.of(results);
    Digest digest = new Digest(run);
    // All is rendered first, so that damaged results leave nothing half written.
    Map<String, String> files = new LinkedHashMap<>();
    files.put(Outputs.CSV, CsvReport.of(run));
    files.put(Outputs.MARKDOWN, MarkdownReport.of(digest));
    files.put(Outputs.HTML, HtmlReport.of(digest));
    files.put(Outputs.HISTOGRAMS, HistogramLog.of(run));
    Map<String, String> flames = Flames.files(digest);
    files.putAll(flames);
    Files.createDirectories(flames.isEmpty() ? folder : folder.resolve(Outputs.PROFILES));
    AtomicFile.write(folder.resolve(ResultsFile.NAME), json.join());
    for (Map.Entry<String, String> file : files.entrySet()) {
      AtomicFile.write(folder.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
    }
    return TextReport.of(digest);
  }
}
