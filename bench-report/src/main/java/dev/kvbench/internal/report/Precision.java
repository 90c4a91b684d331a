package dev.kvbench.internal.report;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Trial;
import java.util.List;

/** Decides when a scenario has been repeated enough. */
public final class Precision {
  /** Two repeats agree by luck so often that stopping there would make the interval too narrow. */
  private static final int FEWEST_REPEATS = 3;

  private Precision() {}

  /**
   * Returns whether every throughput ratio's interval reaches no further than {@code fraction} from
   * the ratio, after at least three repeats. Where there is no ratio, the throughput's own interval
   * counts. Contenders without figures do not hold a scenario back: repeating cannot help them.
   */
  public static boolean reached(List<Trial> ofOneScenario, String baseline, double fraction) {
    if (ofOneScenario.isEmpty()) {
      return false;
    }
    List<String> contenders = ofOneScenario.stream().map(Trial::contender).distinct().toList();
    Contest contest = new Contest(ofOneScenario, contenders, baseline);
    return contest.figures().stream()
        .flatMap(figure -> estimates(contest, Measure.throughput(figure)).stream())
        .allMatch(
            each -> each.repeats() >= FEWEST_REPEATS && each.high() / each.ratio() - 1 <= fraction);
  }

  private static List<Estimate> estimates(Contest contest, Measure measure) {
    List<Estimate> ratios =
        contest.sides().stream().flatMap(side -> contest.ratio(side, measure).stream()).toList();
    if (!ratios.isEmpty()) {
      return ratios;
    }
    return contest.sides().stream()
        .map(side -> side.values(measure))
        .filter(values -> values.length > 0)
        .map(Estimate::of)
        .toList();
  }
}
