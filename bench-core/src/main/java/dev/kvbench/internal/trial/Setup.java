package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.origin.Origins;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.store.Suitability;
import java.io.Serializable;
import java.nio.file.Path;

/** What every process of a trial is told. What {@code shared} holds lasts for the whole run. */
record Setup(StoreSpec store, Scenario scenario, long seed, String folder, String shared)
    implements Serializable {
  static final String STORE = "store";

  Path clockFile() {
    return Path.of(folder, "clock");
  }

  Path directory() {
    return Path.of(folder, STORE);
  }

  Origin origin() {
    return Origins.of(scenario, seed, Path.of(shared));
  }

  KvStore open() {
    return Suitability.open(store, directory(), scenario);
  }

  /** Opens the store for a load or a check. */
  KvStore openUnmeasured() {
    return Suitability.open(store.unmeasured(), directory(), scenario);
  }
}
