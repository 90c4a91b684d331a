package dev.kvbench.internal.report.summary;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.stats.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * One contender's figure over another's, for one scenario or for several together.
 *
 * @param low equal to the ratio, like {@code high}, where there is no interval
 * @param speed whether more is better
 * @param withheld why there is no verdict; empty if there is one
 */
public record Gap(
    double ratio, double low, double high, boolean speed, double margin, String withheld) {

  /** The one reason for no verdict that leaves the ratio worth telling. */
  static final String ONE_REPEAT = "one repeat";

  /** What the interval shows of the first contender. A lead within the margin is no lead. */
  public enum Kind {
    BETTER,
    WORSE,
    SAME,
    UNDECIDED,
    UNJUDGED
  }

  /** Compares two contenders, if both have the figure. */
  public static Optional<Gap> of(Aspect.Subject subject, String first, String second) {
    Contest contest = subject.contest();
    Measure measure = subject.measure();
    Side over = contest.side(first).orElseThrow();
    Side under = contest.side(second).orElseThrow();
    if (over.values(measure).length == 0 || under.values(measure).length == 0) {
      return Optional.empty();
    }
    Optional<Estimate> estimate = contest.ratio(over, under, measure);
    Optional<Estimate> judged = estimate.filter(Estimate::hasInterval);
    double ratio = estimate.map(Estimate::ratio).orElse(1.0);
    return Optional.of(
        new Gap(
            ratio,
            judged.map(Estimate::low).orElse(ratio),
            judged.map(Estimate::high).orElse(ratio),
            measure.isSpeed(),
            contest.margin(),
            judged.isPresent()
                ? ""
                : contest
                    .withheld(over, under, measure)
                    .orElse(estimate.isPresent() ? ONE_REPEAT : "a figure of 0")));
  }

  /**
   * Returns the geometric mean of the gaps that have a verdict. Its interval is the geometric mean
   * of theirs, which holds even if the scenarios' noise is related.
   */
  public static Optional<Gap> overall(List<Gap> gaps) {
    List<Gap> judged = gaps.stream().filter(gap -> gap.withheld.isEmpty()).toList();
    List<Gap> used = judged.isEmpty() ? gaps : judged;
    return used.stream()
        .findFirst()
        .map(
            any ->
                new Gap(
                    mean(used, Gap::ratio),
                    mean(used, Gap::low),
                    mean(used, Gap::high),
                    any.speed,
                    any.margin,
                    any.withheld));
  }

  private static double mean(List<Gap> gaps, ToDoubleFunction<Gap> part) {
    return Math.exp(gaps.stream().mapToDouble(part).map(Math::log).average().orElseThrow());
  }

  /** Returns the verdict. */
  public Kind kind() {
    if (!withheld.isEmpty()) {
      return Kind.UNJUDGED;
    }
    if (Math.max(high, 1 / low) <= 1 + margin) {
      return Kind.SAME;
    }
    if (low <= 1 && high >= 1) {
      return Kind.UNDECIDED;
    }
    return (ratio > 1) == speed ? Kind.BETTER : Kind.WORSE;
  }

  /** Returns whether one of the two is shown to be better. */
  public boolean isLead() {
    return kind() == Kind.BETTER || kind() == Kind.WORSE;
  }

  /** Returns the larger figure over the smaller. */
  public double factor() {
    return Math.max(ratio, 1 / ratio);
  }

  /** Returns such as {@code 1.30× slower} or {@code undecided}. */
  public String words() {
    return switch (kind()) {
      case BETTER, WORSE -> Formats.ratio(factor()) + " " + direction();
      case SAME -> "same within " + Formats.exactPercent(margin);
      case UNDECIDED -> "undecided";
      case UNJUDGED ->
          withheld.equals(ONE_REPEAT)
              ? Formats.ratio(factor()) + " " + direction() + "?"
              : withheld;
    };
  }

  private String direction() {
    if (speed) {
      return ratio > 1 ? "faster" : "slower";
    }
    return ratio > 1 ? "higher" : "lower";
  }

  /** Returns the interval that goes with {@link #words}: for a lead, that of the factor. */
  public String interval() {
    if (kind() == Kind.UNJUDGED) {
      return "";
    }
    return isLead() && ratio < 1
        ? Formats.interval(1 / high, 1 / low)
        : Formats.interval(low, high);
  }
}
