package dev.kvbench.internal.suite;

import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import java.util.List;
import java.util.OptionalLong;

/** Finds the limit for a suite whose data is a multiple of the memory. */
public final class DataToMemory {
  private DataToMemory() {}

  /** Returns the overrides, with a limit from outside if the suite needs one and is given none. */
  public static Values within(OptionalLong outsideLimit, Suite suite, Values overrides) {
    List<Values> all =
        suite.outlines().stream().map(each -> each.values().under(overrides)).toList();
    return outsideLimit.isPresent()
            && all.stream().anyMatch(values -> values.has(Parameter.DATA_TO_MEMORY))
            && all.stream().noneMatch(values -> values.has(Parameter.MEMORY))
        ? overrides.with(Parameter.MEMORY, Long.toString(outsideLimit.getAsLong()))
        : overrides;
  }
}
