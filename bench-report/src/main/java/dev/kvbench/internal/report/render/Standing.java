package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.stats.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Where one contender beats the baseline in acknowledged throughput, and where it does not.
 *
 * @param faster the widest lead first
 * @param slower the widest gap first
 * @param unjudged the figures that have a ratio from one repeat, and so no verdict
 */
record Standing(
    String contender,
    String baseline,
    List<Result> faster,
    List<Result> slower,
    List<Result> undecided,
    List<Result> unjudged) {

  /** One figure's ratio. */
  record Result(Contest contest, Figure figure, Estimate estimate) {
    /** Returns the figure's name. */
    public String title() {
      return contest.phaseTitle(figure);
    }

    /** Returns the ratio as text. */
    public String ratio() {
      return Formats.ratio(estimate);
    }
  }

  static Standing of(Run run, String contender) {
    List<Result> all = new ArrayList<>();
    for (Contest contest : run.contests()) {
      Side side = contest.side(contender).orElseThrow();
      for (Figure figure : contest.onePerPhase(each -> true)) {
        contest
            .ratio(side, Measure.throughput(figure))
            .ifPresent(estimate -> all.add(new Result(contest, figure, estimate)));
      }
    }
    return new Standing(
        contender,
        run.baseline(),
        select(all, each -> each.direction() > 0),
        select(all, each -> each.direction() < 0),
        select(all, each -> each.hasInterval() && each.direction() == 0),
        select(all, each -> !each.hasInterval()));
  }

  private static List<Result> select(List<Result> all, Predicate<Estimate> wanted) {
    return all.stream()
        .filter(each -> wanted.test(each.estimate))
        .sorted(Comparator.comparingDouble(each -> -Math.abs(each.estimate.logRatio())))
        .toList();
  }

  /** Returns the standing in one sentence. */
  public String sentence() {
    int judged = faster.size() + slower.size() + undecided.size();
    if (judged == 0) {
      return unjudged.isEmpty()
          ? contender + " and " + baseline + " have no figure in common."
          : "No verdict on "
              + contender
              + " against "
              + baseline
              + ": a single repeat gives no interval.";
    }
    return "%s is faster than %s in %s of %s, slower in %s and undecided in %s.%s"
        .formatted(
            contender,
            baseline,
            faster.size(),
            Formats.count(judged, "comparison"),
            slower.size(),
            undecided.size(),
            unjudged.isEmpty() ? "" : " Another " + unjudged.size() + " had a single repeat.");
  }
}
