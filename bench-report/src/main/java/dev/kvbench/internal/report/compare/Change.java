package dev.kvbench.internal.report.compare;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.stats.Estimate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One figure over the one that it is held to: the baseline's, or its own in an old run.
 *
 * @param operation empty for a figure of the whole trial
 * @param ratio null if there is none, as for a mere bound
 * @param flaw why it has no verdict, however well the repeats agree
 */
record Change(
    String scenario,
    String operation,
    String contender,
    Gated gated,
    Measure measure,
    double before,
    double after,
    @Nullable Estimate ratio,
    @Nullable String flaw) {
  /** Returns the ratio if it has an interval. */
  Optional<Estimate> testable() {
    return Optional.ofNullable(ratio).filter(Estimate::hasInterval);
  }

  /** Returns why it is not testable. */
  String lack() {
    return flaw != null
        ? flaw
        : ratio == null ? "a figure of 0" : "a single repeat (use --repeats 3 or more)";
  }

  /** Names the figure and gives its ratio. */
  String words() {
    return contender
        + " in "
        + scenario
        + (operation.isEmpty() || operation.equals(scenario) ? "" : " (" + operation + ")")
        + ": "
        + gated.label()
        + (ratio == null
            ? ""
            : " " + (Formats.ratio(ratio) + " " + Formats.interval(ratio)).strip());
  }
}
