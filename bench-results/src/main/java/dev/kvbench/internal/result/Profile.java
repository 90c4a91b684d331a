package dev.kvbench.internal.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stacks of one contender in one scenario. They are from extra trials, which enter no ratio.
 *
 * @param problem why there are no phases; null if there are
 */
public record Profile(
    String scenario, String contender, @Nullable String problem, List<Phase> phases) {
  /** Refuses a file that lacks the names. */
  public Profile {
    requireNonNull(scenario);
    requireNonNull(contender);
  }

  /**
   * One phase through settling, with all the extra trials added up.
   *
   * @param cpu of all threads
   * @param offCpu of the calling threads
   */
  public record Phase(String name, long operations, Stacks cpu, Stacks offCpu) {
    /** Refuses a file that lacks a part. */
    public Phase {
      requireNonNull(name);
      requireNonNull(cpu);
      requireNonNull(offCpu);
    }
  }

  /** Returns it for another name of its contender. */
  public Profile of(String label) {
    return new Profile(scenario, label, problem, phases);
  }
}
