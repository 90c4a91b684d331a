package dev.kvbench.internal.suite;

import dev.kvbench.internal.scenario.Parameter;

/**
 * A parameter as a user wrote it: a flag, a key of a suite or a property of a YCSB file.
 *
 * @param mention its name, after the file and line if it has them
 * @param outline the index of the scenario that it stands in, or {@link #ALL}
 * @param step the index of the phase that it stands in, or {@link #ALL}
 */
public record Given(Parameter parameter, String mention, int outline, int step) {
  static final int ALL = -1;

  /** Returns whether it is meant for a phase of a scenario; with {@link #ALL}, for its load. */
  boolean covers(int inOutline, int inStep) {
    return (outline == ALL || outline == inOutline) && (step == ALL || step == inStep);
  }

  /** Returns whether it wins over another where both apply. */
  boolean overrides(Given other) {
    return parameter == other.parameter && depth() > other.depth();
  }

  private int depth() {
    return (outline == ALL ? 0 : 1) + (step == ALL ? 0 : 1);
  }
}
