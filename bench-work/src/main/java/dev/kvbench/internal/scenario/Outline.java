package dev.kvbench.internal.scenario;

import java.util.ArrayList;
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

  /**
   * Returns one point of its sweep, which needs no flags.
   *
   * @param overrides those of {@code point} that also win over a phase's own
   */
  public Outline at(String pointName, Values point, Values overrides) {
    Values shared = point;
    List<Step> plain = new ArrayList<>();
    for (Step step : point.has(Parameter.WORKLOAD) ? List.<Step>of() : steps) {
      Values own = step.values.under(overrides.only(Parameter.OF_A_PHASE::contains));
      if (plain.isEmpty()) {
        // A time that displaces the first phase's count leaves its key space behind.
        shared = own.only(Parameter.KEYS::equals).under(point);
      }
      plain.add(new Step(step.name, step.mix, own.only(Parameter.OF_A_PHASE::contains)));
    }
    return new Outline(pointName, shared, plain, List.of(), "");
  }
}
