package dev.kvbench.internal.report.model;

import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Stopping;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a run's figures are judged.
 *
 * @param margin the share within which two figures count as the same
 * @param stopping what chose the number of repeats, as in {@link RunDescription}
 */
public record Rules(double margin, @Nullable String stopping) {
  /** Fixed repeats and the usual margin. */
  public static final Rules USUAL = new Rules(RunDescription.USUAL_MARGIN, null);

  /** Returns a run's own. */
  public static Rules of(RunDescription run) {
    return new Rules(Objects.requireNonNullElse(run.margin(), USUAL.margin), run.stopping());
  }

  /**
   * Widens an interval by what the choice of repeats took from it. The amounts are the least that
   * keep false verdicts to 5% in simulation.
   */
  public Estimate corrected(Estimate estimate) {
    return stopping == null
        ? estimate
        : estimate.allowingFor(stopping.equals(Stopping.BUDGET.toString()) ? 0.5 : 3);
  }
}
