package dev.kvbench.internal.schedule;

import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.List;

/** The plan's number of repeats of each scenario. */
public record FixedRepeats() implements Schedule {
  @Override
  public List<Turn> remaining(Plan plan, List<PlannedScenario> scenarios, List<Trial> done) {
    return Repeats.inPasses(
        Repeats.of(plan, scenarios, done).stream()
            .flatMap(repeats -> repeats.missingUpTo(repeats.due()).stream()));
  }
}
