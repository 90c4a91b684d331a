package dev.kvbench.internal.run;

import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.trial.Heap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Refuses a memory limit under which a trial would starve the machine, or that cannot hold. */
public final class MemoryNeed {
  /** A JVM beside its heap, and the least page cache with which programs still run. */
  private static final long PROCESS_BYTES = 256 << 20;

  private static final Set<String> IN_MEMORY = Set.of("tmpfs", "ramfs");

  private MemoryNeed() {}

  /**
   * Holds a plan's limits to what its trials are known to use.
   *
   * @throws IllegalArgumentException if one is too small
   */
  public static void check(Plan plan) {
    for (PlannedScenario planned : plan.scenarios()) {
      for (Contender contender : plan.contenders()) {
        planned.memoryBytes().ifPresent(limit -> check(planned, contender, limit));
      }
    }
  }

  private static void check(PlannedScenario planned, Contender contender, long limit) {
    Map<String, String> settings = new HashMap<>(StoreOptions.defaults().common());
    settings.putAll(planned.storeOf(contender).settings());
    // One memtable fills while another is flushed.
    long need =
        PROCESS_BYTES
            + Heap.bytes(planned.scenario())
            + Long.parseLong(settings.get(CommonSetting.BLOCK_CACHE_SIZE.key()))
            + 2 * Long.parseLong(settings.get(CommonSetting.MEMTABLE_SIZE.key()));
    if (need > limit) {
      throw new IllegalArgumentException(
          "a memory limit of %s is too small to be safe: %s needs %s in %s for its JVM, its block cache and two memtables"
              .formatted(
                  DiskNeed.show(limit), contender.label(), DiskNeed.show(need), planned.name()));
    }
  }

  /** Holds the limits to the machine that is to run them. */
  static void check(List<PlannedScenario> scenarios, Environment machine) {
    long memory = Objects.requireNonNull(machine.memoryBytes());
    for (PlannedScenario planned : scenarios) {
      long limit = planned.memoryBytes().orElse(0);
      if (limit > memory) {
        throw new IllegalArgumentException(
            "--memory asks for %s, and there is only %s"
                .formatted(DiskNeed.show(limit), DiskNeed.show(memory)));
      }
      if (limit > 0 && IN_MEMORY.contains(machine.fileSystem())) {
        throw new IllegalArgumentException(
            "the stores would be on %s, which cannot leave memory; under a memory limit, -d must be on a disk"
                .formatted(machine.fileSystem()));
      }
    }
  }
}
