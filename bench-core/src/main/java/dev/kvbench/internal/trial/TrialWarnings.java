package dev.kvbench.internal.trial;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Support;
import dev.kvbench.internal.loop.StageOutcome;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.suite.SearchPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The warnings that only a trial's own figures can give. */
final class TrialWarnings {
  private static final double MOST_HARNESS_SHARE = 0.10;
  private static final double LEAST_SUSTAINED = 0.98;

  private TrialWarnings() {}

  static List<String> of(Scenario scenario, Measurement measurement) {
    EngineFacts engine = measurement.engine();
    List<String> warnings = new ArrayList<>(DeviationNotes.of(scenario, engine));
    warnings.addAll(measurement.audit().warnings());
    if (engine.inMemory()) {
      warnings.add(
          "the engine keeps nothing over a close, so it was checked before the close and has no size on disk");
    }
    if (scenario.has(Operation.MERGE) && !engine.nativeMerge()) {
      warnings.add("merge is emulated by an atomic read-modify-write");
    }
    scenario.abilities().stream()
        .map(ability -> requireNonNull(engine.abilities().get(ability)))
        .filter(support -> support.level() == Support.Level.EMULATED)
        .forEach(support -> warnings.add(support.note()));
    for (int i = 0; i < scenario.phases().size(); i++) {
      Phase phase = scenario.phases().get(i);
      StageOutcome outcome = measurement.phases().get(i).outcome();

      if (phase.extent().rate() > 0) {
        checkRate(phase, outcome, warnings);
      } else if (engine.keepsData()
          && outcome.operations() > 0
          && harnessShare(outcome, measurement.clockNanos()) > MOST_HARNESS_SHARE) {
        warnings.add(
            "the harness took over 10% of the time of phase "
                + phase.name()
                + ", so its throughput understates the engine");
      }
    }
    return warnings;
  }

  private static void checkRate(Phase phase, StageOutcome outcome, List<String> warnings) {
    double achieved = (double) outcome.operations() * 1e9 / (double) outcome.nanos();
    if (achieved < LEAST_SUSTAINED * phase.extent().rate()
        && !phase.name().equals(SearchPlan.LEAD_IN)) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "the rate of %,.0f/s was not sustained in phase %s: it reached %,.0f/s",
              phase.extent().rate(),
              phase.name(),
              achieved));
    }
  }

  /**
   * The gaps between the engine's calls and the clock read inside each, over the time on a core.
   */
  private static double harnessShare(StageOutcome outcome, double clockNanos) {
    long calls = outcome.meters().values().stream().mapToLong(Meter::samples).sum();
    long available =
        Math.min(
            outcome.threadNanos(), outcome.nanos() * Runtime.getRuntime().availableProcessors());
    return ((double) outcome.harnessNanos() + (double) calls * clockNanos) / (double) available;
  }
}
