package dev.kvbench.internal.trial;

import dev.kvbench.api.Deviation;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import java.util.List;

/** Picks those of an engine's deviations that matter to a scenario. */
final class DeviationNotes {
  private DeviationNotes() {}

  static List<String> of(Scenario scenario, EngineFacts engine) {
    int writers =
        scenario.phases().stream()
            .filter(phase -> phase.mix().writes())
            .mapToInt(Phase::threads)
            .max()
            .orElse(0);
    long largestWrite = largestWrite(scenario);
    long largestValue = Math.max(largestWrite, scenario.data().valueSize().max());
    boolean deletes = scenario.has(Operation.DELETE, Operation.DELETE_RANGE);
    return engine.deviations().stream()
        .filter(each -> each.appliesTo(writers, largestValue, deletes))
        .filter(each -> !isAboutSeparatedValues(each) || engine.separates(largestWrite))
        .map(DeviationNotes::describe)
        .toList();
  }

  /** Such a note needs no scope of its own, since the setting says from which size it holds. */
  private static boolean isAboutSeparatedValues(Deviation deviation) {
    return deviation.substitute() == null
        && deviation.scope().leastValueBytes() == 0
        && deviation.setting().equals(CommonSetting.VALUE_SEPARATION.key());
  }

  /** Of the measured phases; merges are taken to spread evenly over the keys. */
  private static long largestWrite(Scenario scenario) {
    Dataset data = scenario.data();
    double parts = 0;
    for (Phase phase : scenario.phases()) {
      if (phase.mix().has(Operation.MERGE)) {
        parts += (double) phase.extent().mostOperations() / (double) data.keys();
      }
      parts = Math.max(parts, phase.mix().puts() || phase.mix().has(Operation.TRANSFER) ? 1 : 0);
    }
    return (long) (parts * data.valueSize().max());
  }

  private static String describe(Deviation deviation) {
    return deviation.setting()
        + (deviation.substitute() == null ? "" : " is replaced by " + deviation.substitute())
        + ": "
        + deviation.reason();
  }
}
