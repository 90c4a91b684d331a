package dev.kvbench.internal.tune;

import dev.kvbench.internal.report.model.Footprint;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is the same for all contenders of a tuning.
 *
 * @param memoryBytes the user's limit, if there is one
 */
record Terms(Goal goal, Ranges ranges, @Nullable Long memoryBytes) {
  /** A limit of just what the defaults took would rule them out every other time. */
  private static final double ROOM = 1.25;

  private static final long GRAIN_BYTES = 16 << 20;
  private static final long LEAST_BYTES = 64 << 20;

  /** Returns the user's limit, or else a little more than the hungriest defaults took at first. */
  long limitBytes(List<Trial> trials) {
    if (memoryBytes != null) {
      return memoryBytes;
    }
    double most =
        trials.stream()
            .filter(trial -> trial.repeat() == 1)
            .flatMap(trial -> new Footprint().of(trial).stream())
            .reduce(0.0, Math::max);
    return Math.max(LEAST_BYTES, (long) Math.ceil(most * ROOM / GRAIN_BYTES) * GRAIN_BYTES);
  }
}
