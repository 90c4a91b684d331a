package dev.kvbench.internal.suite;

import dev.kvbench.internal.scenario.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a command line asks of a suite.
 *
 * @param engines as for {@code -e}; empty for the suite's own
 * @param settings as for {@code --set}
 * @param overrides values that replace the suite's
 * @param only globs of the scenarios to run; empty for all
 */
public record Request(
    List<String> engines,
    List<String> settings,
    Values overrides,
    List<String> only,
    double scale,
    @Nullable String baseline,
    @Nullable Integer repeats,
    long seed) {
  /** The seed unless another is given. */
  public static final long USUAL_SEED = 42;
}
