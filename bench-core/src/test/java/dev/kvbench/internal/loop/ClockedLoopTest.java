package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Transactions;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.source.WrongAnswer;
import dev.kvbench.internal.synthetic.SyntheticOrigin;
import dev.kvbench.internal.synthetic.SyntheticWork;
import dev.kvbench.internal.trial.Loader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The loop and its meters on a clock that moves by 100 ns at each reading. */
class ClockedLoopTest {
  private static final long TICK = 100;
  private static final long BREAK = 1_000_000_000;

  @TempDir Path folder;

  private static final class Ticking extends Clock {
    private final AtomicLong now = new AtomicLong(-5_000);

    @Override
    public long nanos() {
      return now.addAndGet(TICK);
    }

    @Override
    public void waitUntil(long nanos) {
      now.accumulateAndGet(nanos, Math::max);
    }
  }

  @Test
  void aLatencyIsTheTimeOfTheCallAlone() {
    StageOutcome outcome = run("get", "keys=10 operations=50");
    OperationResult gets = result(outcome, Operation.GET);
    assertThat(gets.count()).isEqualTo(50);
    assertThat(gets.found()).isEqualTo(50);
    assertThat(gets.latencyNanos().max()).isEqualTo(TICK);
    assertThat(outcome.returnedBytes()).isEqualTo(50 * 100);
    // The thread reads the clock once before its first operation.
    assertThat(outcome.harnessNanos()).isEqualTo(51 * TICK);
  }

  @Test
  void aBatchIsOneLatencyAndItsKeysAreOperations() {
    StageOutcome outcome =
        run("put multi-get", "keys=100 operations=205 batch-size=1000 read-batch=1000");
    assertThat(outcome.operations()).isEqualTo(205);
    assertThat(outcome.meters().values()).hasSize(2).allMatch(meter -> meter.samples() == 1);
    assertThat(result(outcome, Operation.MULTI_GET).latencyNanos().per()).isEqualTo("batch");
    assertThat(outcome.submittedBytes()).isEqualTo(result(outcome, Operation.PUT).count() * 116);
  }

  @Test
  void aTimedPhaseEndsWithItsTime() {
    assertThat(run("get", "keys=10 duration=1ms").operations()).isEqualTo(1_000_000 / (2 * TICK));
  }

  @Test
  void aPacedPhaseGivesEachOperationItsInterval() {
    StageOutcome outcome = run("get", "keys=10 operations=20 rate=10");
    assertThat(outcome.nanos()).isEqualTo(2_000_000_000 + TICK);
    assertThat(result(outcome, Operation.GET).intendedLatencyNanos().p50()).isEqualTo(2 * TICK);
  }

  @Test
  void anOperationThatStartsLateIsChargedTheWait() {
    // One is due every 100 ns, and each takes 200.
    OperationResult gets = result(run("get", "keys=10 operations=10 rate=10M"), Operation.GET);
    assertThat(gets.latencyNanos().max()).isEqualTo(TICK);
    assertThat(gets.intendedLatencyNanos().max()).isEqualTo(TICK + 10 * 2 * TICK - 9 * TICK);
  }

  @Test
  void transfersCountTheirCommits() {
    assertThat(result(run("transfer", "keys=40 operations=300"), Operation.TRANSFER).transactions())
        .isEqualTo(new Transactions(300, 0, 0));
  }

  @ParameterizedTest
  @CsvSource({"threads=1 operations=500", "threads=1 duration=1ms", "threads=3 operations=5000"})
  void breaksAreInNoFigureAndLoseNoOperation(String pairs) {
    Scenario scenario = Played.scenario("get", "keys=10 " + pairs);
    Ticking clock = new Ticking();
    AtomicLong breaks = new AtomicLong();
    StageOutcome whole = run(scenario, new Ticking(), crew -> {});
    StageOutcome sliced =
        run(
            scenario,
            clock,
            crew ->
                crew.slice(
                    SliceLengths.of(Duration.ofNanos(100 * TICK)),
                    () -> clock.waitUntil(breaks.incrementAndGet() * BREAK)));
    assertThat(breaks).hasValueGreaterThan(5);
    // Each break takes a reading of the clock, which is a tick of the phase.
    long ticks = breaks.get();
    assertThat(sliced.nanos()).isBetween(whole.nanos() - TICK, whole.nanos() + ticks * TICK);
    assertThat(sliced.operations())
        .isBetween(
            whole.operations() - (pairs.contains("duration") ? ticks : 0), whole.operations());
    assertThat(sliced.threadNanos()).isLessThan(BREAK);
    assertThat(result(sliced, Operation.GET).latencyNanos().max()).isLessThan(BREAK / 2);
  }

  @Test
  void aWrongAnswerEndsASlicedPhase() {
    Scenario scenario = Played.scenario("get", "keys=10 threads=3 operations=1M");
    try (KvStore store = KvStore.open("map", folder)) {
      Crew crew = Crew.ready(Stage.of(store, SyntheticWork.phases(scenario, 1, store.info()), 1));
      crew.slice(SliceLengths.of(Duration.ofMillis(1)), () -> {});
      assertThatThrownBy(crew::work).isInstanceOf(WrongAnswer.class);
    }
  }

  private static OperationResult result(StageOutcome outcome, Operation operation) {
    return outcome.meters().get(operation).result(1, null, false);
  }

  private StageOutcome run(String mix, String pairs) {
    return run(Played.scenario(mix, "threads=1 " + pairs), new Ticking(), crew -> {});
  }

  private StageOutcome run(Scenario scenario, Clock clock, Consumer<Crew> prepare) {
    try (KvStore store = KvStore.open("map", folder)) {
      Loader.load(store, new SyntheticOrigin(scenario, 1), progress -> {});
      Work work = SyntheticWork.phases(scenario, 1, store.info());
      Crew crew = Crew.ready(new Stage(store, work, 1, clock));
      prepare.accept(crew);
      return crew.run();
    }
  }
}
