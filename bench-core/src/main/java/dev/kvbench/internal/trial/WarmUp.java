package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.loop.Crew;
import dev.kvbench.internal.loop.SliceLengths;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.machine.Compilers;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;

/**
 * Gets the loop and the binding compiled. It runs a small copy of a scenario on a scratch store,
 * each phase in bursts until one leaves the compiler nothing to do.
 */
public final class WarmUp {
  private static final Duration BURST = Duration.ofMillis(40);

  /** HotSpot gives a method to its better compiler after some thousands of calls. */
  private static final long ENOUGH_OPERATIONS = 20_000;

  /** An engine that needs longer for those is too slow for the loop's speed to matter. */
  private static final Duration ENOUGH_WORK = Duration.ofMillis(350);

  /** The breaks bring a few small methods to the compiler themselves. */
  private static final long IDLE_COMPILER_MILLIS = 5;

  /** Of work in all phases, without the waits for the compiler. */
  private static final Duration MOST_WORK = Duration.ofSeconds(1);

  private final long enoughNanos;
  private final long mostNanos;
  private long compiledMillis = Compilers.millis();
  private long burstStartNanos;
  private long workNanos;
  private long operations;
  private boolean warm;

  private WarmUp(int phases) {
    enoughNanos = ENOUGH_WORK.toNanos() / phases;
    mostNanos = MOST_WORK.toNanos() / phases;
  }

  /** Runs it on a new store in {@code scratch}, and deletes that. */
  public static void run(Origin origin, Clock clock, Path scratch, Function<Path, KvStore> open)
      throws IOException {
    int phases = origin.scenario().phases().size();
    KvStore store = open.apply(scratch);
    Work work = origin.rehearsal(store.info(), MOST_WORK.dividedBy(phases));
    Scenario small = work.scenario();
    if (small.firstStage() == 0) {
      Crew.ready(new Stage(store, work, 0, clock)).run();
    }
    for (int stage = 1; stage <= small.lastStage(); stage++) {
      new WarmUp(phases).rehearse(new Stage(store, work, stage, clock));
    }
    store.close();
    StoreFiles.delete(scratch);
  }

  /** Only a stage that leaves the store as it was can be run again. */
  private void rehearse(Stage stage) {
    Mix mix = stage.phase().mix();
    burstStartNanos = System.nanoTime();
    do {
      Crew crew = Crew.ready(stage);
      crew.slice(
          SliceLengths.of(BURST),
          () -> {
            endBurst(crew.completed());
            if (warm) {
              crew.stop();
            }
          });
      crew.work();
      operations += crew.completed();
      if (!warm && System.nanoTime() - burstStartNanos >= BURST.toNanos()) {
        endBurst(0);
      }
    } while (!warm && !mix.writes() && !mix.has(Operation.COMPACT));
  }

  private void endBurst(long uncounted) {
    workNanos += System.nanoTime() - burstStartNanos;
    Compilers.await(ProcessHandle.current().pid());
    long before = compiledMillis;
    compiledMillis = Compilers.millis();
    boolean enough = operations + uncounted >= ENOUGH_OPERATIONS || workNanos >= enoughNanos;
    warm = workNanos >= mostNanos || (enough && compiledMillis - before <= IDLE_COMPILER_MILLIS);
    burstStartNanos = System.nanoTime();
  }
}
