package dev.kvbench.internal.crash;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.generate.ValuePool;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.ValueKind;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;

/** One writer's life, on a fresh store. Its threads take turns at the batches, in key order. */
record Round(StoreSpec store, String folder, int threads, int batchSize, long seed)
    implements Serializable {
  static final Dataset DATA =
      new Dataset(1L << 50, KeyFormat.DECIMAL, 16, Sizes.of(100), ValueKind.HALF, 1);
  static final int VERSION = 1;

  KvStore open() {
    return store.open(Path.of(folder, "store"));
  }

  Ledger ledger() throws IOException {
    return new Ledger(Files.createDirectories(Path.of(folder)).resolve("ledger"), threads);
  }

  ValueMaker values() {
    return new ValueMaker(new ValuePool(DATA, seed));
  }
}
