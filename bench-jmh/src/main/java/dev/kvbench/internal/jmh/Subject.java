package dev.kvbench.internal.jmh;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suite;
import dev.kvbench.internal.suite.Suites;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;

/** One engine with one scenario, as a benchmark's parameters name them. */
record Subject(StoreSpec store, Scenario scenario, long seed) {
  private static final Duration LONGEST_STEADY_RUN = Duration.ofDays(1);
  private static final String TRACE = "trace:";

  /** Plans all scenarios of a suite. {@code settings} are KEY=VALUE, joined by semicolons. */
  static Plan plan(String suite, String scale, String engine, String settings, int threads) {
    List<String> assignments =
        Arrays.stream(settings.split(";", -1))
            .filter(each -> !each.isBlank())
            .map(each -> "subject." + each)
            .toList();
    Values overrides = Values.NONE.with(Parameter.THREADS, Integer.toString(threads));
    boolean replay = suite.startsWith(TRACE);
    return Planner.plan(
        replay ? Suite.ofFlags(null) : Suites.load(suite),
        new Request(
            List.of("subject=" + engine),
            assignments,
            replay ? overrides.with(Parameter.TRACE, suite.substring(TRACE.length())) : overrides,
            List.of(),
            Quantities.number("scale", scale, 1e-12, 1e6),
            null,
            null,
            Request.USUAL_SEED));
  }

  static Subject of(BenchmarkParams params) {
    Plan plan =
        plan(
            params.getParam("suite"),
            params.getParam("scale"),
            params.getParam("engine"),
            params.getParam("set"),
            params.getThreads());
    PlannedScenario planned = find(plan, params.getParam("scenario"));
    StoreSpec store = Forks.checked(planned.storeOf(plan.contenders().get(0)));
    Subject subject = new Subject(store, planned.scenario(), plan.seedOf(1));
    return subject.with(subject.scenario.stage(1).extent());
  }

  static PlannedScenario find(Plan plan, String name) {
    if (plan.scenarios().stream()
        .anyMatch(each -> each.name().equals(name) && each.memoryBytes().isPresent())) {
      throw new IllegalArgumentException(
          name + " has a memory limit, which JMH cannot keep; run it with kvbench --suite");
    }
    return plan.scenarios().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Names.unknown(
                                "scenario",
                                name,
                                plan.scenarios().stream().map(PlannedScenario::name).toList())
                            .getMessage()
                        + "; -p suite=NAME takes another suite's, such as those of 'calls'"));
  }

  /** Returns whether a scenario can go on for any time without using its work up. */
  static boolean isSteady(Scenario scenario) {
    return scenario.load() != null
        && scenario.trace() == null
        && !scenario
            .stage(1)
            .mix()
            .has(
                Operation.DELETE,
                Operation.DELETE_RANGE,
                Operation.MERGE,
                Operation.SCAN,
                Operation.COMPACT);
  }

  /** Returns this subject with a phase that has no end of its own. */
  Subject endless() {
    if (!isSteady(scenario)) {
      throw new IllegalArgumentException(
          scenario.name() + " uses its work up; run it with SingleShotBenchmark");
    }
    return with(new Extent(Extent.UNCOUNTED, LONGEST_STEADY_RUN, 0));
  }

  private Subject with(Extent extent) {
    Phase first = scenario.stage(1);
    List<Phase> phases = List.of(first.resized(extent, first.threads()));
    return new Subject(
        store,
        new Scenario(
            scenario.name(), scenario.data(), scenario.load(), scenario.prepare(), phases, false),
        seed);
  }
}
