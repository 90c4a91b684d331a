package dev.kvbench.internal.schedule;

import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.List;
import java.util.Optional;

/**
 * Decides a run's trials. It goes by the trials and the clock, so a resumed run needs no other
 * state.
 */
public interface Schedule {
  /**
   * Returns the turns that are expected, in order, or none if the run is complete. The run takes
   * the first round and asks again.
   *
   * @param scenarios those of the plan that fall to this run
   */
  List<Turn> remaining(Plan plan, List<PlannedScenario> scenarios, List<Trial> done);

  /** Returns the most repeats that a scenario may come to, for estimates. */
  default int mostRepeats(Plan plan) {
    return plan.repeats();
  }

  /** Returns how many trials a contender has in a repeat, for estimates. */
  default int trialsInARepeat() {
    return 1;
  }

  /** Returns what chooses the repeats beyond the plan's, which the intervals must allow for. */
  default Optional<Stopping> stopping(Plan plan) {
    return Optional.empty();
  }

  /** Returns the time that the run has, if that is limited. */
  default Optional<Budget> budget() {
    return Optional.empty();
  }

  /**
   * Returns whether the round in progress must be given up for want of time. Any thread may ask.
   */
  default boolean isOverdue() {
    return false;
  }
}
