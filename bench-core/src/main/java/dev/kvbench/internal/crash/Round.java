package dev.kvbench.internal.crash;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** One writer's life, on a fresh store. Its threads take turns at the batches, in key order. */
record Round(StoreSpec store, String folder, int threads, int batchSize, long seed)
    implements Serializable {
  /** Each key is put once, so that all values have the version of this scenario's one phase. */
  private static final Scenario WRITES =
      ScenarioBuilder.of("workload=write keys=1e15 operations=1");

  static final Dataset DATA = WRITES.data();
  static final int VERSION = 1;

  KvStore open() {
    return store.open(disk().resolve("store"));
  }

  /** Returns the folder that holds the store. The ledger is outside it, where no cut reaches. */
  Path disk() {
    return Path.of(folder, "disk");
  }

  Ledger ledger() throws IOException {
    return new Ledger(Files.createDirectories(Path.of(folder)).resolve("ledger"), threads);
  }

  long acknowledged() throws IOException {
    return IntStream.range(0, threads).mapToLong(ledger()::get).sum() * batchSize;
  }

  Generator generator() {
    return new Generator(WRITES, seed, Integer.MAX_VALUE);
  }
}
