package dev.kvbench.internal.trial;

import dev.kvbench.internal.scenario.Length;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.store.StoreSpec;
import java.util.List;

/** How the trials of a round give way to each other within their phases. */
enum Slicing {
  /** Each has one turn from open to close. */
  NONE,
  /** The threads take a break between two calls, which is enough where the engine is then idle. */
  BREAKS,
  /** The whole process is stopped, with its clock and the engine's flushes and compactions. */
  STOPS;

  /** Fewer are over within a slice or two. */
  private static final long FEWEST_STOPPED_OPERATIONS = 50_000;

  /** With more, the kernel would write one's pages back in another's turn. */
  private static final long MOST_STOPPED_BYTES = 256 << 20;

  /**
   * Returns the way that is fair to expect. The disk works on while a process is stopped, which
   * matters to a store that is cold, synced or written for long. A pace cannot be kept in a break.
   */
  static Slicing of(Origin origin, List<StoreSpec> stores) {
    Scenario scenario = origin.scenario();
    if (stores.size() < 2
        || !origin.hasIndependentThreads()
        || scenario.cold()
        || scenario.has(Operation.COMPACT)
        || scenario.phases().stream().anyMatch(phase -> phase.extent().rate() > 0)) {
      return NONE;
    }
    if (scenario.phases().stream().noneMatch(phase -> phase.mix().writes())) {
      return scenario.load() != null && scenario.prepare() != Prepare.NONE ? BREAKS : NONE;
    }
    double operations = Length.operations(scenario);
    boolean little =
        Length.isBrief(scenario) && operations * scenario.data().meanRow() <= MOST_STOPPED_BYTES;
    return little
            && operations >= FEWEST_STOPPED_OPERATIONS
            && stores.stream().noneMatch(Slicing::waitsOutside)
        ? STOPS
        : NONE;
  }

  private static boolean waitsOutside(StoreSpec store) {
    return store.objectStore().isPresent() || "fsync".equals(store.settings().get("durability"));
  }
}
