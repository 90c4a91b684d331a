package dev.kvbench.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suites;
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
              null));
    }
    return String.join(" ", taken);
  }

  private static Schedule readsPreciseAtOnce() {
    return new UntilPrecise(4, trials -> trials.get(0).scenario().equals("read"));
  }

  @Test
  void fixedRepeatsRotateTheContenders() {
    assertThat(new FixedRepeats().remaining(PLAN, PLAN.scenarios(), done)).hasSize(8);
    assertThat(take(new FixedRepeats(), 99)).isEqualTo("w1a w1b w2b w2a r1a r1b r2b r2a");
  }

  @Test
  void anImpreciseScenarioGoesOnToTheLimitBeforeTheNextBegins() {
    assertThat(take(readsPreciseAtOnce(), 99))
        .isEqualTo("w1a w1b w2b w2a w3a w3b w4b w4a r1a r1b r2b r2a");
  }

  @Test
  void precisionIsJudgedAfterWholeRepeats() {
    assertThat(take(new UntilPrecise(9, trials -> trials.size() >= 5), 8))
        .isEqualTo("w1a w1b w2b w2a w3a w3b r1a r1b");
  }

  @Test
  void aResumedRunFinishesTheRepeatThatItBegan() {
    take(readsPreciseAtOnce(), 5);
    assertThat(take(new FixedRepeats(), 2)).isEqualTo("w3b r1a");
  }
}
