package dev.kvbench.internal.result;

import java.util.List;

/** The names of the files that a run's folder gets beside its {@link ResultsFile}. */
public final class Outputs {
  /** A row for each figure of each trial. */
  public static final String CSV = "results.csv";

  /** The report for a pull request. */
  public static final String MARKDOWN = "report.md";

  /** The report with charts. */
  public static final String HTML = "report.html";

  /** All histograms. */
  public static final String HISTOGRAMS = "latency.hlog";

  /** The folder of the flame graphs. */
  public static final String PROFILES = "profiles";

  /** The suite with the settings that a tuning recommends. No other run has it. */
  public static final String TUNED = "tuned.yaml";

  /** The results and the reports. */
  public static final List<String> ALL = List.of(ResultsFile.NAME, CSV, MARKDOWN, HTML, HISTOGRAMS);

  private Outputs() {}
}
