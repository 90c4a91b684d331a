package dev.kvbench.internal.calibrate;

import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.internal.loop.Crew;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.loop.StageOutcome;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.synthetic.SyntheticWork;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Times the clock, and the operation loop on the null engine. */
record HarnessJob(String directory, Work work, long operations, long seed)
    implements Job<HarnessCost> {
  private static final int WARM_UP_ROUNDS = 3;
  private static final int ROUNDS = 9;
  private static final int CLOCK_READS = 200_000;

  Scenario scenario(int threads) {
    return Scenarios.of(work, operations, operations * threads, 1, threads);
  }

  @Override
  public HarnessCost run(Link link) {
    AtomicLong done = new AtomicLong();
    link.watch(done::get);
    try (KvStore store =
        KvStore.open("null", Path.of(directory), StoreOptions.defaults().withRecording(""))) {
      List<HarnessCost> rounds =
          Stream.generate(() -> round(store))
              .peek(round -> done.incrementAndGet())
              .skip(WARM_UP_ROUNDS)
              .limit(ROUNDS)
              .toList();
      return new HarnessCost(
          median(rounds, HarnessCost::clockNanos),
          median(rounds, HarnessCost::nanos),
          median(rounds, HarnessCost::allocatedBytes),
          median(rounds, HarnessCost::speedUp));
    }
  }

  private HarnessCost round(KvStore store) {
    StageOutcome one = runOn(store, 1);
    StageOutcome two = runOn(store, 2);
    return new HarnessCost(
        clockNanos(),
        nanosEach(one),
        (double) one.allocatedBytes() / (double) one.operations(),
        nanosEach(one) / nanosEach(two));
  }

  private StageOutcome runOn(KvStore store, int threads) {
    Scenario scenario = scenario(threads);

    return Crew.ready(
            Stage.of(store, SyntheticWork.phases(scenario, seed, store.info()), Scenarios.PHASE))
        .run();
  }

  private static double nanosEach(StageOutcome outcome) {
    return (double) outcome.nanos() / (double) outcome.operations();
  }

  private static double clockNanos() {
    long start = System.nanoTime();
    long last = start;
    for (int i = 0; i < CLOCK_READS; i++) {
      last = Math.max(last, System.nanoTime());
    }
    return (double) (last - start) / CLOCK_READS;
  }

  private static double median(List<HarnessCost> rounds, ToDoubleFunction<HarnessCost> figure) {
    return BindingCost.median(rounds.stream().mapToDouble(figure).toArray());
  }
}
