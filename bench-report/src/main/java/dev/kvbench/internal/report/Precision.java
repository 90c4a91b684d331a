package dev.kvbench.internal.report;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Rules;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import java.util.Arrays;
import java.util.List;

/** Decides when a scenario has been repeated enough. */
public final class Precision {
  /** Fewer repeats agree by luck too often for any modest widening to make up for it. */
  private static final int FEWEST_REPEATS = 6;

  private static final Rules RULES = new Rules(Rules.USUAL.margin(), Stopping.PRECISION.toString());

  private Precision() {}

  /**
   * Returns whether every throughput ratio's interval reaches no further than {@code fraction} from
   * the ratio, after at least six repeats. Where there is no ratio, the throughput's own interval
   * counts. Contenders without figures do not hold a scenario back: repeating cannot help them.
   */
  public static boolean reached(List<Trial> ofOneScenario, String baseline, double fraction) {
    if (ofOneScenario.isEmpty()) {
      return false;
    }
    return estimates(contest(ofOneScenario, baseline)).stream()
        .allMatch(each -> reached(each, fraction));
  }

  /** Returns whether the interval that a report would give for these repeats is that narrow. */
  public static boolean reached(Estimate uncorrected, double fraction) {
    return uncorrected.repeats() >= FEWEST_REPEATS
        && RULES.corrected(uncorrected).reach() <= fraction;
  }

  static Contest contest(List<Trial> ofOneScenario, String baseline) {
    return new Contest(
        ofOneScenario, ofOneScenario.stream().map(Trial::contender).distinct().toList(), baseline);
  }

  /** Returns the throughputs that more repeats would say more of. */
  static List<Estimate> estimates(Contest contest) {
    return contest.figures().stream()
        .flatMap(figure -> estimates(contest, Measure.throughput(figure)).stream())
        .toList();
  }

  private static List<Estimate> estimates(Contest contest, Measure measure) {
    List<Side> sides =
        contest.sides().stream().filter(side -> contest.withheld(side, measure).isEmpty()).toList();
    List<Estimate> ratios =
        sides.stream().flatMap(side -> contest.ratio(side, measure).stream()).toList();
    if (!ratios.isEmpty()) {
      return ratios;
    }
    return sides.stream()
        .map(side -> side.values(measure))
        .filter(values -> values.length > 0 && Arrays.stream(values).allMatch(value -> value > 0))
        .map(Estimate::of)
        .toList();
  }
}
