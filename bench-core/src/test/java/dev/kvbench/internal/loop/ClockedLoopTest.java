package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Transactions;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.synthetic.SyntheticOrigin;
import dev.kvbench.internal.synthetic.SyntheticWork;
import dev.kvbench.internal.trial.Loader;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The loop and its meters on a clock that moves by 100 ns at each reading. */
class ClockedLoopTest {
  private static final long TICK = 100;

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

  private static OperationResult result(StageOutcome outcome, Operation operation) {
    return outcome.meters().get(operation).result(1, null, false);
  }

  private StageOutcome run(String mix, String pairs) {
    Scenario scenario = Played.scenario(mix, "threads=1 " + pairs);
    try (KvStore store = KvStore.open("map", folder)) {
      Loader.load(store, new SyntheticOrigin(scenario, 1), progress -> {});
      Work work = SyntheticWork.phases(scenario, 1, store.info());
      return Crew.ready(new Stage(store, work, 1, new Ticking())).run();
    }
  }
}
