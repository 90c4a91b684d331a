package dev.kvbench.internal.report;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.model.Verdict;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.report.warning.Warning;
import dev.kvbench.internal.report.warning.Warnings;
import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Derives what the trials support. */
public final class Analysis {
  private final String baseline;
  private final List<Comparison> comparisons = new ArrayList<>();
  private final List<Comparison> metricComparisons = new ArrayList<>();

  private Analysis(String baseline) {
    this.baseline = baseline;
  }

  /** Returns the results with comparisons and warnings derived afresh from their trials. */
  public static Results of(Results results) {
    Run run = Run.of(results);
    Analysis analysis = new Analysis(run.baseline());
    for (Contest contest : run.contests()) {
      contest.sides().forEach(side -> analysis.compare(contest, side));
    }
    return new Results(
        results.format(),
        results.run(),
        results.environment(),
        results.trials(),
        List.copyOf(analysis.comparisons),
        List.copyOf(analysis.metricComparisons),
        Warnings.of(run).stream().map(Warning::sentence).toList());
  }

  private void compare(Contest contest, Side side) {
    for (Figure figure : contest.figures()) {
      add(contest, side, figure, null, Measure.throughput(figure));
      if (contest.settles(figure)) {
        add(contest, side, figure, "settledPerSecond", Measure.settled(figure));
      }
      add(contest, side, figure, "p99", Measure.p99(figure));
    }
    for (Cost cost : Cost.values()) {
      cost.metric().ifPresent(metric -> add(contest, side, null, metric, cost));
    }
  }

  private void add(
      Contest contest,
      Side side,
      @Nullable Figure figure,
      @Nullable String metric,
      Measure measure) {
    Estimate estimate = contest.ratio(side, measure).orElse(null);
    if (estimate == null) {
      return;
    }
    Optional<Verdict> verdict =
        metric == null ? Verdict.onSpeed(estimate) : Verdict.onMetric(estimate);
    (metric == null ? comparisons : metricComparisons)
        .add(
            new Comparison(
                contest.name(),
                figure == null ? null : figure.phase(),
                figure == null ? null : figure.operation(),
                metric,
                side.contender(),
                baseline,
                estimate.ratio(),
                estimate.hasInterval() ? estimate.low() : null,
                estimate.hasInterval() ? estimate.high() : null,
                verdict.map(Verdict::toString).orElse(null),
                estimate.repeats()));
  }
}
