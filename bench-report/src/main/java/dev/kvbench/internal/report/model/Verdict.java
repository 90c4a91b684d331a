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
