package dev.kvbench.internal.store;

import dev.kvbench.api.Capability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Support;
import dev.kvbench.api.UnsupportedException;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import java.nio.file.Path;
import java.util.Optional;

/** Holds a scenario to an engine's limits and abilities. */
public final class Suitability {
  private Suitability() {}

  /**
   * Opens or creates a store for a scenario.
   *
   * @throws UnsupportedException if the engine cannot run it
   */
  public static KvStore open(StoreSpec spec, Path directory, Scenario scenario) {
    KvStore store = spec.open(directory);
    Optional<String> refusal =
        limit(store.info(), scenario)
            .map(what -> spec.engine() + " " + what)
            .or(() -> missingAbility(store, scenario));
    if (refusal.isPresent()) {
      store.close();
      throw new UnsupportedException(refusal.get());
    }
    return store;
  }

  private static Optional<String> limit(EngineInfo info, Scenario scenario) {
    Dataset data = scenario.data();
    // These two name a key that lies just after a real one, and is a byte longer.
    int beyond = scenario.has(Operation.GET_MISSING, Operation.DELETE_RANGE) ? 1 : 0;
    if (data.longestKey() + beyond > info.maxKeyBytes()) {
      return Optional.of("takes keys of " + info.maxKeyBytes() + " bytes at most");
    }
    if (data.valueSize().max() > info.maxValueBytes()) {
      return Optional.of("takes values of " + info.maxValueBytes() + " bytes at most");
    }
    boolean compacts =
        scenario.has(Operation.COMPACT)
            || (scenario.load() != null && scenario.prepare() == Prepare.COMPACT);
    if (compacts && !info.has(Capability.COMPACT)) {
      return Optional.of("has no manual compaction");
    }
    if (scenario.cold() && info.has(Capability.IN_MEMORY)) {
      return Optional.of("keeps its data in memory, so it cannot be read cold");
    }
    return Optional.empty();
  }

  private static Optional<String> missingAbility(KvStore store, Scenario scenario) {
    return scenario.abilities().stream()
        .map(store::support)
        .filter(support -> !support.available())
        .map(Support::note)
        .findFirst();
  }
}
