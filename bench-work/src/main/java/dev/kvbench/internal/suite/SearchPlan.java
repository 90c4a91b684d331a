package dev.kvbench.internal.suite;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ValueKind;
import dev.kvbench.internal.scenario.Values;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns scenarios into the trials of a search for the highest rate of their last phase. */
public final class SearchPlan {
  /** The name of the phase that comes before the searched one, and counts for nothing. */
  public static final String LEAD_IN = "slo-lead-in";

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
      List<Phase> phases = new ArrayList<>(scenario.phases());
      phases.set(
          phases.size() - 1, last.resized(new Extent(Extent.UNCOUNTED, time, 0), last.threads()));
      ScenarioParameters parameters =
          parameters(planned.parameters(), scenario.with(phases), limit);
      if (canLeadIn(scenario, last)) {
        Duration half = Duration.ofMillis((time.toMillis() + 1) / 2);
        phases.add(
            phases.size() - 1, last.leadingIn(LEAD_IN, new Extent(Extent.UNCOUNTED, half, 0)));
      } else {
        notes.add(
            "the rates of "
                + planned.name()
                + " include a cold start: --slo cannot lead into its work without changing it");
      }
      searched.add(with(planned, scenario.with(phases), parameters));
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
    List<Phase> phases = new ArrayList<>();
    for (Phase phase : scenario.phases()) {
      boolean searched = phase.name().equals(LEAD_IN) || phases.size() == scenario.lastStage() - 1;
      phases.add(searched ? paced(phase, rate) : phase);
    }
    return with(unpaced, scenario.with(phases), unpaced.parameters());
  }

  private static Phase paced(Phase phase, double rate) {
    double seconds = (double) requireNonNull(phase.extent().duration()).toMillis() / 1000;
    return phase.resized(new Extent((long) Math.ceil(rate * seconds), null, rate), phase.threads());
  }

  /**
   * Empty caches and the compiler put a trial behind its pace at first, and the search would find
   * only what that start allows. A lead-in takes this, unless it would use up the keys that the
   * work needs.
   */
  private static boolean canLeadIn(Scenario scenario, Phase last) {
    Mix mix = last.mix();
    boolean usesUpKeys =
        (mix.has(Operation.DELETE, Operation.DELETE_RANGE) && !mix.puts())
            || (mix.has(Operation.PUT) && last.access().pattern().isAscending());
    return !usesUpKeys
        && scenario.data().values() != ValueKind.COUNTER
        && scenario.lastStage() < Scenario.MOST_PHASES;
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
