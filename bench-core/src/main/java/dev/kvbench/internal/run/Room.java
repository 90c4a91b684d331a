package dev.kvbench.internal.run;

import dev.kvbench.internal.launch.ContenderJvm;
import dev.kvbench.internal.machine.Host;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.trial.Heap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Says whether the trials of a round can all be there at once. */
final class Room {
  /** A JVM's own memory beside its heap, and that of its helper. */
  private static final long PROCESS_BYTES = 384 << 20;

  private static final long SMALL_HEAP_BYTES = 1 << 30;

  private Room() {}

  /** Returns the scenarios for which they can, on this machine. A memory limit is not shared. */
  static List<PlannedScenario> small(
      List<PlannedScenario> scenarios, List<Contender> contenders, Path scratch)
      throws IOException {
    long memory = Host.memoryBytes();
    long free = DiskNeed.freeBytes(scratch);
    return scenarios.stream()
        .filter(planned -> planned.memoryBytes().isEmpty())
        .filter(planned -> contenders.stream().map(planned::storeOf).noneMatch(Room::hasOwnHeap))
        .filter(planned -> holds(contenders.size(), planned.scenario(), memory, free))
        .toList();
  }

  /**
   * Returns whether so many stores and processes take half of the memory and of the free disk at
   * most. One store could otherwise push another out of the page cache.
   */
  static boolean holds(int contenders, Scenario scenario, long memoryBytes, long freeDiskBytes) {
    double disk = (double) contenders * (double) DiskNeed.of(scenario);
    double memory = disk + (double) contenders * (double) (Heap.bytes(scenario) + PROCESS_BYTES);
    return 2 * memory <= (double) memoryBytes && 2 * disk <= (double) freeDiskBytes;
  }

  /** Whoever sizes a heap may mean it to have the machine's memory to itself. */
  private static boolean hasOwnHeap(StoreSpec store) {
    ContenderJvm jvm = ContenderJvm.of(store);
    return jvm.sizesHeap()
        || jvm.maxHeapBytes().filter(most -> most > SMALL_HEAP_BYTES).isPresent();
  }
}
