package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.loop.Crew;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.KeyParts;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.ValueSample;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.synthetic.SyntheticWork;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Gets the loop and the binding compiled, by running a small copy of a scenario on scratch stores.
 */
public final class WarmUp {
  private static final Duration LEAST_TIME = Duration.ofMillis(350);

  /** Enough for transfers beside other writes. */
  private static final long FEWEST_KEYS = 4;

  private static final long MOST_KEYS = 20_000;
  private static final long MOST_BYTES = 2 << 20;

  /** Past the size from which a binding may take another path. */
  private static final int LONGEST_VALUE = 17 << 10;

  private static final int WRITES_PER_KEY = 3;

  private WarmUp() {}

  /**
   * Runs rounds until the time is used, each on a new store in {@code scratch}, and deletes that.
   */
  public static void run(Scenario scenario, long seed, Path scratch, Function<Path, KvStore> open)
      throws IOException {
    Duration perPhase = LEAST_TIME.dividedBy(scenario.phases().size());
    Scenario small = shrink(scenario, perPhase);

    long spentNanos = 0;
    for (int round = 0; spentNanos < LEAST_TIME.toNanos(); round++) {
      KvStore store = open.apply(scratch.resolve(Integer.toString(round)));
      Work work = SyntheticWork.phases(small, seed, store.info());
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

  /** One thread leaves the other cores to the compiler; little data leaves little RSS behind. */
  private static Scenario shrink(Scenario scenario, Duration perPhase) {
    Dataset full = scenario.data();
    boolean sampled = full.values() instanceof ValueSample;
    Sizes capped = sampled ? full.valueSize() : full.valueSize().atMost(LONGEST_VALUE);
    long value = sampled ? (long) full.meanValue() : capped.max();
    long rows =
        Math.max(FEWEST_KEYS, Math.min(MOST_KEYS, MOST_BYTES / (full.longestKey() + value)));
    long keys = Math.min(full.keys(), rows);
    KeyParts parts = full.keyParts() == null ? null : full.keyParts().resized(keys);
    Dataset data =
        new Dataset(
            parts == null ? keys : parts.keys(),
            full.keyFormat(),
            full.keySize(),
            parts,
            capped,
            full.values(),
            full.operationsPerKey());
    Phase load = scenario.load();
    List<Phase> phases = new ArrayList<>();
    for (Phase phase : scenario.phases()) {
      // The key size is only known to fit as many inserts as the real phase does.
      long most =
          phase.mix().has(Operation.INSERT) ? phase.extent().mostOperations() : Long.MAX_VALUE;
      phases.add(phase.resized(new Extent(Math.min(most, rows * WRITES_PER_KEY), perPhase, 0), 1));
    }
    return new Scenario(
        scenario.name(),
        data,
        load == null ? null : load.resized(Extent.of(data.keys()), 1),
        Prepare.NONE,
        phases,
        false);
  }
}
