package dev.kvbench.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.schedule.WithinBudget.Sequence;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suites;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  private static final Plan PLAN =
      Planner.plan(
          Suites.load("quick"),
          new Request(
              List.of("a=rocksdb", "b=rocksdb"),
              List.of(),
              Values.NONE,
              List.of("write", "read"),
              1,
              null,
              2,
              1));

  private final List<Trial> done = new ArrayList<>();

  /** The present command's clock. Every trial takes 5 s. */
  private double seconds;

  /** Takes up to so many turns, and returns them. */
  private String take(Schedule schedule, int most) {
    List<String> taken = new ArrayList<>();
    while (taken.size() < most && !schedule.remaining(PLAN, PLAN.scenarios(), done).isEmpty()) {
      Turn turn = schedule.remaining(PLAN, PLAN.scenarios(), done).get(0);
      String scenario = turn.planned().name();
      String label = turn.contender().label();
      taken.add(scenario.substring(0, 1) + turn.repeat() + label);
      done.add(
          new Trial(
              scenario,
              label,
              "rocksdb",
              null,
              turn.repeat(),
              Status.FAILED,
              null,
              null,
              true,
              turn.planned().parameters(),
              Map.of(),
              null,
              null,
              List.of(),
              Map.of(),
              null,
              null,
              Map.of(),
              List.of(),
              null,
              new Round(done.size() / 2 + 1, done.size() / 2 * 10, done.size() * 5 + 5)));
      seconds += 5;
    }
    return String.join(" ", taken);
  }

  private static Schedule readsPreciseAtOnce() {
    return new UntilPrecise(4, trials -> trials.get(0).scenario().equals("read"));
  }

  @Test
  void fixedRepeatsRotateTheContenders() {
    assertThat(new FixedRepeats().remaining(PLAN, PLAN.scenarios(), done)).hasSize(8);
    assertThat(take(new FixedRepeats(), 99)).isEqualTo("w1a w1b r1a r1b w2b w2a r2b r2a");
  }

  @Test
  void anImpreciseScenarioGoesOnToTheLimit() {
    assertThat(take(readsPreciseAtOnce(), 99))
        .isEqualTo("w1a w1b r1a r1b w2b w2a r2b r2a w3a w3b w4b w4a");
  }

  @Test
  void precisionIsJudgedAfterWholeRepeats() {
    assertThat(take(new UntilPrecise(9, trials -> trials.size() >= 5), 99))
        .endsWith("r2b r2a w3a w3b r3a r3b");
  }

  @Test
  void aResumedRunFinishesTheRepeatThatItBegan() {
    take(readsPreciseAtOnce(), 9);
    assertThat(take(new FixedRepeats(), 2)).isEqualTo("w3b");
  }

  private Schedule budget(int time, boolean firm, double needOfReads) {
    return budget(time, firm, needOfReads, Sequence.PASSES);
  }

  private Schedule budget(int time, boolean firm, double needOfReads, Sequence sequence) {
    seconds = 0;
    return new WithinBudget(
        new Budget(Duration.ofSeconds(time), firm, () -> seconds),
        99,
        trials -> trials.get(0).scenario().equals("read") ? needOfReads : 1,
        sequence,
        Stopping.BUDGET);
  }

  @Test
  void aBudgetIsFilledByNeedAndLeavesTimeForTheReports() {
    assertThat(take(budget(112, true, 4), 99))
        .isEqualTo(
            "w1a w1b r1a r1b w2b w2a r2b r2a w3a w3b r3a r3b w4b w4a r4b r4a r5a r5b r6b r6a");
  }

  @Test
  void theNeediestCanGoFirst() {
    assertThat(take(budget(112, true, 4, Sequence.NEEDIEST_FIRST), 99))
        .isEqualTo(
            "w1a w1b r1a r1b w2b w2a r2b r2a r3a r3b w3a w3b r4b r4a r5a r5b w4b w4a r6b r6a");
  }

  @Test
  void aScenarioWithNoNeedGetsTheLeastRepeats() {
    assertThat(take(budget(202, true, 0), 99)).contains("r2a", "w17b").doesNotContain("r3");
  }

  @Test
  void onlyAFirmBudgetCutsTheLeastRepeatsShort() {
    assertThat(take(budget(30, true, 1), 99)).isEqualTo("w1a w1b r1a r1b");
    assertThat(take(budget(5, false, 1), 99)).isEqualTo("w2b w2a r2b r2a");
  }

  @Test
  void aResumedRunHasWhatWasLeftOfItsBudget() {
    take(budget(70, true, 1), 10);

    assertThat(take(budget(70, true, 1), 99)).isEqualTo("r3a r3b");
    assertThat(take(budget(70, true, 1), 99)).isEmpty();
    assertThat(take(budget(90, true, 1), 99)).isEqualTo("w4b w4a r4b r4a");
  }

  @Test
  void aRoundThatOverrunsAFirmBudgetIsOverdue() {
    Schedule firm = budget(30, true, 1);
    Schedule ofASuite = budget(30, false, 1);
    assertThat(firm.isOverdue()).isFalse();

    seconds = 29;

    assertThat(firm.isOverdue()).isTrue();
    assertThat(ofASuite.isOverdue()).isFalse();
  }
}
