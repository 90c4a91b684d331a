package dev.kvbench.internal.origin;

import dev.kvbench.internal.replay.TraceOrigin;
import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.synthetic.SyntheticOrigin;
import java.nio.file.Path;

/** Finds where a scenario's work comes from. */
public final class Origins {
  private Origins() {}

  /** Returns the origin, which keeps what it prepares for a whole run under {@code shared}. */
  public static Origin of(Scenario scenario, long seed, Path shared) {
    Excerpt trace = scenario.trace();
    return trace == null
        ? new SyntheticOrigin(scenario, seed)
        : new TraceOrigin(scenario, trace, shared);
  }
}
