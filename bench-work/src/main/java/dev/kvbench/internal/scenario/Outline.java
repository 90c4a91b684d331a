package dev.kvbench.internal.scenario;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scenario as a suite or a command line gives it: before sweeps, overrides and defaults.
 *
 * @param name null to name it after its workload and pattern
 * @param steps its phases; empty when its workload names them
 * @param origin the file and line that it comes from, for errors; empty for the command line
 */
public record Outline(
    @Nullable String name, Values values, List<Step> steps, List<Claim> claims, String origin) {
  /** One phase, with the values that it does not share with its scenario. */
  public record Step(String name, Mix mix, Values values) {}

  /**
   * A published throughput ratio.
   *
   * @param point which of the outline's sweep points it is about, counted from 0
   */
  public record Claim(String operation, String label, int point, double ratio) {}
}
