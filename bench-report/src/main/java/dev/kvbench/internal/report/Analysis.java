package dev.kvbench.internal.report;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.model.Verdict;
import dev.kvbench.internal.report.warning.Warning;
import dev.kvbench.internal.report.warning.Warnings;
import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives what the trials support. */
public final class Analysis {
  private final String baseline;
  private final List<Comparison> comparisons = new ArrayList<>();
  private final List<Comparison> metricComparisons = new ArrayList<>();
  private final List<Comparison> mixComparisons = new ArrayList<>();
  private final List<Comparison> dueComparisons = new ArrayList<>();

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
        List.copyOf(analysis.mixComparisons),
        List.copyOf(analysis.dueComparisons),
        Warnings.of(run).stream().map(Warning::sentence).toList(),
        results.profiles());
  }

  private void compare(Contest contest, Side side) {
    for (Figure figure : contest.recorded()) {
      ratios(contest, side, figure)
          .forEach(each -> (each.metric() == null ? comparisons : metricComparisons).add(each));
    }
    for (Figure figure : contest.figures()) {
      ratio(contest, side, figure, "p99", Measure.p99FromDue(figure))
          .ifPresent(dueComparisons::add);
    }
    for (Cost cost : Cost.values()) {
      cost.metric()
          .flatMap(metric -> ratio(contest, side, null, metric, cost))
          .ifPresent(metricComparisons::add);
    }
    List<String> mixes =
        contest.figures().stream().filter(each -> each.part() != null).map(Figure::phase).toList();
    contest.figures().stream()
        .filter(figure -> mixes.contains(figure.phase()))
        .flatMap(figure -> ratios(contest, side, figure))
        .forEach(mixComparisons::add);
  }

  private Stream<Comparison> ratios(Contest contest, Side side, Figure figure) {
    return Stream.of(
            ratio(contest, side, figure, null, Measure.throughput(figure)),
            ratio(contest, side, figure, "settledPerSecond", Measure.settled(figure))
                .filter(each -> contest.settles(figure)),
            ratio(contest, side, figure, "p99", Measure.p99(figure)))
        .flatMap(Optional::stream);
  }

  private Optional<Comparison> ratio(
      Contest contest,
      Side side,
      @Nullable Figure figure,
      @Nullable String metric,
      Measure measure) {
    return contest
        .ratio(side, measure)
        .map(
            estimate ->
                new Comparison(
                    contest.name(),
                    figure == null ? null : figure.phase(),
                    figure == null ? null : figure.name(),
                    metric,
                    side.contender(),
                    baseline,
                    estimate.ratio(),
                    estimate.hasInterval() ? estimate.low() : null,
                    estimate.hasInterval() ? estimate.high() : null,
                    (metric == null ? Verdict.onSpeed(estimate) : Verdict.onMetric(estimate))
                        .map(Verdict::toString)
                        .orElse(null),
                    estimate.within(contest.margin()),
                    estimate.repeats()));
  }
}
