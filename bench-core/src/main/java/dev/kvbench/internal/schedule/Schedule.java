package dev.kvbench.internal.schedule;

import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.List;

/** Decides a run's trials. It goes by the trials alone, so a resumed run takes the same course. */
public interface Schedule {
  /**
   * Returns the turns that are known to be needed, in order, or none if the run is complete. The
   * run takes the first and asks again.
   *
   * @param scenarios those of the plan that fall to this run
   */
  List<Turn> remaining(Plan plan, List<PlannedScenario> scenarios, List<Trial> done);

  /** Returns the most repeats that a scenario may come to, for estimates. */
  default int mostRepeats(Plan plan) {
    return plan.repeats();
  }
}
