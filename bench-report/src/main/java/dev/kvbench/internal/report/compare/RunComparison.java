package dev.kvbench.internal.report.compare;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.report.model.Failures;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.render.Cell;
import dev.kvbench.internal.report.render.Table;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.report.render.Text;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.report.stats.Holm;
import dev.kvbench.internal.result.Results;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each contender's throughput in a new run over its own in an old one, by Welch's t. */
public final class RunComparison {
  private final Run after;
  private final Matching matching;
  private final @Nullable Double tolerance;
  private final List<Change> testable;
  private final Map<Change, Double> adjusted = new HashMap<>();

  /**
   * Compares two runs.
   *
   * @param tolerance the share of its throughput that a figure may lose; null for no gate
   * @throws IllegalArgumentException if the runs have nothing in common
   */
  public RunComparison(Results before, Results after, @Nullable Double tolerance) {
    this.after = Run.of(after);
    this.tolerance = tolerance;
    matching = new Matching(Run.of(before), this.after);
    if (matching.changes().isEmpty() && !hasFailures()) {
      throw new IllegalArgumentException(
          Stream.concat(
                  Stream.of("the runs have no figure in common"),
                  matching.unmatched().stream().limit(4))
              .collect(Collectors.joining("; ")));
    }
    testable = matching.changes().stream().filter(change -> change.ratio().hasInterval()).toList();
    if (tolerance != null) {
      double[] pValues =
          Holm.adjust(
              testable.stream()
                  .mapToDouble(change -> change.ratio().pValueBelow(1 - tolerance))
                  .toArray());
      IntStream.range(0, pValues.length).forEach(i -> adjusted.put(testable.get(i), pValues[i]));
    }
  }

  /** Returns whether some figure lost more than the tolerance, beyond what chance explains. */
  public boolean hasRegression() {
    return testable.stream().anyMatch(this::regressed);
  }

  /** Returns whether a trial of the new run was wrong, failed, crashed or timed out. */
  public boolean hasFailures() {
    return after.results().trials().stream().anyMatch(trial -> trial.status().isFailure());
  }

  /** The level is one tail of the interval, so a regression's whole interval is past the limit. */
  private boolean regressed(Change change) {
    return adjusted.getOrDefault(change, 1.0) < Estimate.TAIL;
  }

  /** Returns the comparison for a terminal. */
  public String text() {
    Text text = new Text();
    if (!matching.changes().isEmpty()) {
      text.table(table());
    }
    text.list("DIFFERENCES BETWEEN THE RUNS", matching.differences());
    text.list("NOT COMPARED", matching.unmatched());
    text.list("TRIALS WITHOUT FIGURES IN THE NEW RUN", Failures.of(after));
    text.gap();
    conclusion().forEach(line -> text.paragraph("", line));
    return text.toString();
  }

  private Table table() {
    List<Column> columns =
        List.of(
            Column.words("scenario"),
            Column.words("operation"),
            Column.words("contender"),
            Column.figures("old"),
            Column.figures("new"),
            Column.words("new / old [95% interval]"),
            Column.words("gate"));
    List<List<Cell>> rows = new ArrayList<>();
    for (Change change : matching.changes()) {
      rows.add(
          List.of(
              Cell.of(change.scenario()),
              Cell.of(change.operation()),
              Cell.of(change.contender()),
              Cell.of(Formats.rate(change.before())),
              Cell.of(Formats.rate(change.after())),
              Cell.ratio(change.ratio(), change.measure()),
              Cell.of(regressed(change) ? "REGRESSION" : "")));
    }
    return new Table("Throughput", "Operations a second.", columns, rows)
        .grouped(2)
        .withoutEmptyColumns();
  }

  private List<String> conclusion() {
    List<String> lines = new ArrayList<>();
    int untestable = matching.changes().size() - testable.size();
    if (untestable > 0) {
      lines.add(
          "Not judged: "
              + Formats.count(untestable, "comparison")
              + " with a single repeat on one side. Use --repeats 3 or more.");
    }
    if (tolerance != null && !testable.isEmpty()) {
      String limit =
          "more than " + Quantities.plain(Math.round(tolerance * 1e6) / 1e4) + "% slower";
      String family =
          " of " + Formats.count(testable.size(), "comparison") + ", with Holm's correction.";
      long regressions = testable.stream().filter(this::regressed).count();
      lines.add(
          regressions > 0
              ? "Regression: " + limit + " in " + regressions + family
              : "No regression: " + limit + " is shown in none" + family);
      long open =
          testable.stream()
              .filter(each -> !regressed(each) && each.ratio().low() < 1 - tolerance)
              .count();
      if (open > 0) {
        lines.add(
            "In "
                + Formats.count(open, "comparison")
                + " the interval leaves room for such a loss. More repeats would narrow it.");
      }
    }
    if (hasFailures()) {
      lines.add("The new run has trials that failed.");
    }
    if (lines.isEmpty()) {
      lines.add("No gate was set. With --fail-slower 5% a regression exits with 3.");
    }
    return lines;
  }
}
