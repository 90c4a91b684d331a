package dev.kvbench.internal.suite;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Values;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns scenarios into the trials of a search for the highest rate of their last phase. */
public final class SearchPlan {
  private static final long USUAL_MILLIS = 2000;
  private static final long SHORTEST_MILLIS = 100;

  private SearchPlan() {}

  /**
   * Returns the plan with each scenario as its search's unpaced trial.
   *
   * @param overrides what the user gave for all scenarios
   * @throws IllegalArgumentException if nothing can be searched
   */
  public static Plan of(Plan plan, LatencyLimit limit, Values overrides, double scale) {
    if (overrides.has(Parameter.RATE)) {
      throw new IllegalArgumentException("--slo searches for the rate, so leave out --rate");
    }
    Duration usual = Duration.ofMillis(Math.max(SHORTEST_MILLIS, (long) (USUAL_MILLIS * scale)));
    List<PlannedScenario> searched = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (PlannedScenario planned : plan.scenarios()) {
      Scenario scenario = planned.scenario();
      Phase last = scenario.stage(scenario.lastStage());
      if (scenario.trace() != null) {
        throw new IllegalArgumentException(
            "--slo sets an even pace, which a trace does not have; search the suite that 'kvbench fit' makes of it, or replay it with --speed");
      }
      if (last.mix().isWholeStore()) {
        notes.add("--slo leaves out " + planned.name() + ": a scan or a compaction has no rate");
        continue;
      }
      if (scenario.lastStage() > 1) {
        notes.add("--slo searches only the last phase of " + planned.name() + ", " + last.name());
      }
      if (last.extent().rate() > 0) {
        notes.add("--slo replaces the rate of " + planned.name());
      }
      Duration time = Objects.requireNonNullElse(last.extent().duration(), usual);
      if (overrides.has(Parameter.OPERATIONS) && scenario.lastStage() == 1) {
        notes.add(
            "with --slo each trial lasts "
                + Quantities.plain((double) time.toMillis() / 1000)
                + " s (--duration), and --operations is only the default of --keys");
      }
      Scenario timed = scenario.endingWith(new Extent(Extent.UNCOUNTED, time, 0));
      searched.add(with(planned, timed, parameters(planned.parameters(), timed, limit)));
    }
    if (searched.isEmpty()) {
      throw new IllegalArgumentException(
          "--slo has nothing to search: a scan or a compaction has no rate");
    }
    return new Plan(
            plan.suite(),
            List.copyOf(searched),
            plan.contenders(),
            plan.baseline(),
            plan.repeats(),
            plan.budget(),
            plan.seed(),
            List.of(),
            plan.notes(),
            plan.traces(),
            plan.outlines(),
            plan.scale())
        .noting(notes.stream().distinct().toList());
  }

  /**
   * Returns a search's trial at a rate. It ends by count: ending on time would drop the operations
   * that were most overdue.
   */
  public static PlannedScenario at(PlannedScenario unpaced, double rate) {
    Scenario scenario = unpaced.scenario();
    Duration time = requireNonNull(scenario.stage(scenario.lastStage()).extent().duration());
    long count = (long) Math.ceil(rate * (double) time.toMillis() / 1000);
    return with(unpaced, scenario.endingWith(new Extent(count, null, rate)), unpaced.parameters());
  }

  private static ScenarioParameters parameters(
      ScenarioParameters given, Scenario timed, LatencyLimit limit) {
    Map<String, Object> facts = new LinkedHashMap<>(given.values());
    facts.keySet().removeAll(List.of("operations", "rate"));
    facts.putAll(ScenarioFacts.of(timed, Values.NONE));
    facts.put(LatencyLimit.PARAMETER, limit.toString());
    return new ScenarioParameters(given.sweepOf(), given.sweep(), facts);
  }

  private static PlannedScenario with(
      PlannedScenario planned, Scenario scenario, ScenarioParameters parameters) {
    return new PlannedScenario(
        scenario, planned.settings(), planned.required(), parameters, planned.reusesLoad());
  }
}
