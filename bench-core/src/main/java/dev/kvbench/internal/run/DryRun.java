package dev.kvbench.internal.run;

import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.trial.TrialRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The part of a run's checks that needs the engines, and not the machine that will run it. */
public final class DryRun {
  private DryRun() {}

  /**
   * Opens an empty store in {@code scratch} with each contender's settings.
   *
   * @throws IllegalArgumentException if an engine refuses one
   */
  public static void checkSettings(
      List<PlannedScenario> scenarios, List<Contender> contenders, Path scratch, Duration timeout)
      throws IOException {
    try (TrialRunner runner = new TrialRunner(scratch, timeout, (assignment, text) -> "")) {
      for (PlannedScenario planned : scenarios) {
        for (Contender contender : contenders) {
          runner.probe(contender.label(), planned.storeOf(contender));
        }
      }
    }
  }
}
