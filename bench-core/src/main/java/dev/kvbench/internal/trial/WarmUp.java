package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.loop.Crew;
import dev.kvbench.internal.loop.Stage;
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
 * Gets the loop and the binding compiled, by running a small copy of a scenario on scratch stores.
 */
public final class WarmUp {
  private static final Duration LEAST_TIME = Duration.ofMillis(350);

  private WarmUp() {}

  /**
   * Runs rounds until the time is used, each on a new store in {@code scratch}, and deletes that.
   */
  public static void run(Origin origin, Path scratch, Function<Path, KvStore> open)
      throws IOException {
    Duration perPhase = LEAST_TIME.dividedBy(origin.scenario().phases().size());

    long spentNanos = 0;
    for (int round = 0; spentNanos < LEAST_TIME.toNanos(); round++) {
      KvStore store = open.apply(scratch.resolve(Integer.toString(round)));
      Work work = origin.rehearsal(store.info(), perPhase);
      Scenario small = work.scenario();
      long start = System.nanoTime();
      for (int stage = small.firstStage(); stage <= small.lastStage(); stage++) {
        Mix mix = small.stage(stage).mix();
        long deadline = System.nanoTime() + perPhase.toNanos();
        do {
          Crew.ready(Stage.of(store, work, stage)).run();
        } while (!mix.writes() && !mix.has(Operation.COMPACT) && System.nanoTime() < deadline);
      }
      store.close();
      spentNanos += System.nanoTime() - start;
    }
    StoreFiles.delete(scratch);
  }
}
