package dev.kvbench.internal.report.model;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.report.stats.Estimate;
import java.util.Optional;

/** What an interval supports. */
public enum Verdict {
  FASTER,
  SLOWER,
  HIGHER,
  LOWER,
  UNDECIDED;

  /** Returns the verdict on a speed; none after a single repeat. */
  public static Optional<Verdict> onSpeed(Estimate estimate) {
    return choose(estimate, FASTER, SLOWER);
  }

  /** Returns the verdict on any other metric; none after a single repeat. */
  public static Optional<Verdict> onMetric(Estimate estimate) {
    return choose(estimate, HIGHER, LOWER);
  }

  /** Returns all that the interval shows, such as {@code faster} or {@code same within 5%}. */
  public static Optional<String> words(Estimate estimate, Measure measure, double margin) {
    String same = "same within " + Formats.exactPercent(margin);
    return (measure.isSpeed() ? onSpeed(estimate) : onMetric(estimate))
        .map(
            verdict ->
                !estimate.within(margin)
                    ? verdict.toString()
                    : verdict == UNDECIDED ? same : verdict + ", " + same);
  }

  /** Returns whether the interval shows neither a difference nor that the two are the same. */
  public static boolean isOpen(Estimate estimate, double margin) {
    return estimate.direction() == 0 && !estimate.within(margin);
  }

  private static Optional<Verdict> choose(Estimate estimate, Verdict above, Verdict below) {
    if (!estimate.hasInterval()) {
      return Optional.empty();
    }
    int direction = estimate.direction();
    return Optional.of(direction > 0 ? above : direction < 0 ? below : UNDECIDED);
  }

  /** Returns the word in results and reports. */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
