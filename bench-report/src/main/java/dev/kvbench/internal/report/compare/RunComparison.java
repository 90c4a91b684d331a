package dev.kvbench.internal.report.compare;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.report.model.Failures;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Verdict;
import dev.kvbench.internal.report.render.Cell;
import dev.kvbench.internal.report.render.Table;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.report.render.Text;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Results;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each contender's figures in a new run over its own in an old one, by Welch's t. */
public final class RunComparison {
  private final Run after;
  private final Gate gate;
  private final Set<Gated> shown = EnumSet.of(Gated.THROUGHPUT);
  private final Matching matching;
  private final Judgement judgement;

  /**
   * Compares two runs, with the new one's margin.
   *
   * @throws IllegalArgumentException if the runs have nothing in common
   */
  public RunComparison(Results before, Results after, Gate gate) {
    this.after = Run.of(after);
    this.gate = gate;
    shown.addAll(gate.limits().keySet());
    matching = new Matching(Run.of(before), this.after, shown);
    if (matching.changes().isEmpty() && !hasFailures()) {
      throw new IllegalArgumentException(
          Stream.concat(
                  Stream.of("the runs have no figure in common"),
                  matching.unmatched().stream().limit(4))
              .collect(Collectors.joining("; ")));
    }
    judgement =
        new Judgement(
            gate, matching.changes(), matching.missing(), "no scenario has it in both runs");
  }

  /** Returns what the gate found. */
  public Judgement judgement() {
    return judgement;
  }

  /** Returns whether a trial of the new run was wrong, failed, crashed or timed out. */
  public boolean hasFailures() {
    return after.results().trials().stream().anyMatch(trial -> trial.status().isFailure());
  }

  /** Returns the comparison for a terminal. */
  public String text() {
    Text text = new Text();
    shown.stream()
        .map(this::table)
        .filter(table -> !table.rows().isEmpty())
        .map(table -> table.grouped(2).withoutEmptyColumns())
        .forEach(text::table);
    text.list("DIFFERENCES BETWEEN THE RUNS", matching.differences());
    text.list("NOT COMPARED", matching.unmatched());
    text.list("TRIALS WITHOUT FIGURES IN THE NEW RUN", Failures.of(after));
    text.gap();
    summary(text);
    if (hasFailures()) {
      text.paragraph("", "The new run has trials that failed.");
    } else if (!gate.isSet()) {
      text.paragraph("", "No gate was set. With --fail-slower 5% a regression exits with 3.");
    }
    return text + judgement.text();
  }

  /** Says what became of the throughput, and names the widest changes. */
  private void summary(Text text) {
    Map<String, List<Change>> byVerdict =
        matching.changes().stream()
            .filter(change -> change.gated() == Gated.THROUGHPUT && change.testable().isPresent())
            .sorted(
                Comparator.comparingDouble(
                    each -> -Math.abs(requireNonNull(each.ratio()).logRatio())))
            .collect(Collectors.groupingBy(this::verdict, LinkedHashMap::new, Collectors.toList()));
    int all = byVerdict.values().stream().mapToInt(List::size).sum();
    byVerdict.forEach(
        (verdict, changes) ->
            text.paragraph(
                "",
                "The new run is %s in %s of %s: %s."
                    .formatted(
                        verdict,
                        changes.size(),
                        Formats.count(all, "figure"),
                        Formats.list(changes.stream().map(Change::words).toList(), 2))));
  }

  private String verdict(Change change) {
    Estimate ratio = change.testable().orElseThrow();
    if (ratio.within(after.margin())) {
      return "the same within " + Formats.exactPercent(after.margin());
    }
    return ratio.direction() == 0
        ? "not told from the old"
        : ratio.direction() > 0 ? "faster" : "slower";
  }

  private Table table(Gated gated) {
    List<Column> columns =
        List.of(
            Column.words("scenario"),
            Column.words("operation"),
            Column.words("contender"),
            Column.figures("old"),
            Column.figures("new"),
            Column.words("new / old [95% interval]"),
            Column.words("gate"));
    List<List<Cell>> rows =
        matching.changes().stream()
            .filter(change -> change.gated() == gated)
            .map(
                change ->
                    List.of(
                        Cell.of(change.scenario()),
                        Cell.of(change.operation()),
                        Cell.of(change.contender()),
                        Cell.of(gated.format(change.before())),
                        Cell.of(gated.format(change.after())),
                        ratio(change),
                        Cell.of(judgement.regressed(change) ? "REGRESSION" : "")))
            .toList();
    return new Table(
        gated.label(),
        gated.isSpeed() ? "Operations a second." : "Lower is better.",
        columns,
        rows);
  }

  private Cell ratio(Change change) {
    Estimate ratio = change.ratio();
    String aside =
        change
            .testable()
            .flatMap(
                each ->
                    Verdict.words(each, change.measure(), after.margin())
                        .map(words -> Formats.interval(each) + " " + words))
            .orElseGet(change::lack);
    return Cell.of(ratio == null ? Formats.UNKNOWN : Formats.ratio(ratio)).beside(aside);
  }
}
