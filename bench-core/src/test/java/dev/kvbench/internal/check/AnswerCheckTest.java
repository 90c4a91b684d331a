package dev.kvbench.internal.check;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.generate.ValuePool;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The checks of phases that both read and write, which no replay can make up for. */
class AnswerCheckTest {
  private static final int LOADED = ValueMaker.versionOf(0);
  private static final int WRITTEN = ValueMaker.versionOf(1);

  private ValueMaker values;

  private AnswerCheck checkOf(Operation... operations) {
    Mix mix =
        new Mix(Arrays.stream(operations).collect(Collectors.toMap(each -> each, each -> 1.0)));
    Scenario scenario =
        ScenarioBuilder.of("keys=100k threads=1", new Outline.Step("run", mix, Values.NONE));
    ValuePool pool = new ValuePool(scenario.data(), 1);
    values = new ValueMaker(pool);
    return new AnswerCheck(new StageRules(scenario, 1), new Share(scenario, 1, 1, 0), pool);
  }

  @Test
  void aThreadMustSeeItsOwnLastAcknowledgedWrite() {
    AnswerCheck check = checkOf(Operation.GET, Operation.PUT, Operation.DELETE);
    check.recentWrites().submitted(7, true);
    check.recentWrites().submitted(7, false);
    check.recentWrites().submitted(8, true);
    check.get(8, 8, false, true, values.value(8, LOADED));
    check.recentWrites().acknowledged();
    check.get(7, 7, false, true, values.value(7, WRITTEN));
    assertThatThrownBy(() -> check.get(7, 7, false, false, new Bytes()))
        .isInstanceOf(WrongAnswer.class);
    assertThatThrownBy(() -> check.get(7, 7, false, true, values.value(7, LOADED)))
        .isInstanceOf(WrongAnswer.class);
    assertThatThrownBy(() -> check.get(8, 8, false, true, values.value(8, LOADED)))
        .isInstanceOf(WrongAnswer.class);
  }

  @Test
  void aMergeMustNotLoseTheLoadedValue() {
    AnswerCheck check = checkOf(Operation.GET, Operation.MERGE);
    check.get(7, 7, false, true, values.merged(7, LOADED, 2));
    assertThatThrownBy(() -> check.get(7, 7, false, true, values.merged(7, ValueMaker.NO_VALUE, 2)))
        .isInstanceOf(WrongAnswer.class);
  }
}
