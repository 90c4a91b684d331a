package dev.kvbench.internal.report;

import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import java.util.stream.DoubleStream;

/** Says how much a scenario has to gain from more repeats, for a run that shares out a budget. */
public final class Need {
  /**
   * The noise of a few repeats is mostly luck, and following it would starve the scenarios whose
   * intervals happen to be too narrow. So each is first taken to have this deviation of its log
   * ratios.
   */
  private static final double USUAL_NOISE = 0.06;

  /** The repeats that the usual noise counts for. */
  private static final double USUAL_WEIGHT = 8;

  /** Each standard error nearer to a gate's limit makes a figure e^3 times as needy. */
  private static final double SUSPICION = 3;

  /** A figure this many standard errors on the good side of its limit counts as cleared. */
  private static final double CLEARED = 2;

  /** A p-value that survives the correction for thousands of tests. */
  private static final double BEYOND_DOUBT = 1e-5;

  private static final double MOST_ERRORS = 20;

  private Need() {}

  /** Returns the need of a scenario that has a trial; 0 if repeating cannot help it. */
  public static double of(List<Trial> ofOneScenario, String baseline, Gate gate) {
    Contest contest = Precision.contest(ofOneScenario, baseline);
    DoubleStream needs =
        gate.limits().isEmpty()
            ? Precision.estimates(contest).stream().mapToDouble(Need::noise)
            : DoubleStream.concat(
                gate.headroom(contest).stream().mapToDouble(Need::atGate),
                Precision.estimates(contest).stream().mapToDouble(Need::cleared));
    return needs.max().orElse(0);
  }

  /** Returns a ratio's need where the aim is narrow intervals: the deviation of one repeat. */
  public static double noise(Estimate ratio) {
    double variance = ratio.standardError() * ratio.standardError() * ratio.repeats();
    return Math.sqrt(
        (variance * ratio.freedom() + USUAL_NOISE * USUAL_NOISE * USUAL_WEIGHT)
            / (ratio.freedom() + USUAL_WEIGHT));
  }

  /**
   * Returns a figure's need at a gate, from its ratio to the limit. Time goes to the one that looks
   * worst until it is cleared or shown to be past the limit. Since a figure is dropped when it
   * looks good, and not as soon as it looks bad, this adds no false alarms.
   */
  public static double atGate(Estimate headroom) {
    if (headroom.pValueBelow(1) < BEYOND_DOUBT) {
      return cleared(headroom);
    }
    double errors = -headroom.logRatio() * Math.sqrt(headroom.repeats()) / noise(headroom);
    return noise(headroom)
        * Math.exp(SUSPICION * Math.max(-CLEARED, Math.min(MOST_ERRORS, errors)));
  }

  private static double cleared(Estimate ratio) {
    return noise(ratio) * Math.exp(-SUSPICION * CLEARED);
  }
}
