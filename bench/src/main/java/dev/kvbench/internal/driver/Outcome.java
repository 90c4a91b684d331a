package dev.kvbench.internal.driver;

import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Status;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param table the report for a terminal
 * @param stopped whether an interrupt ended it early
 * @param shortfall null unless the budget was too small
 */
public record Outcome(
    Results results, String table, boolean stopped, @Nullable Shortfall shortfall) {
  /** Returns whether there are figures and no failures. A shard may be dealt no scenario. */
  public boolean isSound() {
    return results.run().ownScenarios().isEmpty() || Status.areSound(results.trials());
  }
}
