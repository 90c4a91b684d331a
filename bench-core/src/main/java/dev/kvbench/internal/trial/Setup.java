package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreSpec;
import java.io.Serializable;
import java.nio.file.Path;

/** What every process of a trial is told. */
record Setup(StoreSpec store, Scenario scenario, long seed, String folder) implements Serializable {
  static final String STORE = "store";

  Path directory() {
    return Path.of(folder, STORE);
  }

  KvStore open() {
    return store.open(directory(), scenario);
  }
}
