package dev.kvbench.internal.run;

import dev.kvbench.api.internal.ObjectStorage;
import dev.kvbench.internal.launch.ContenderJvm;
import dev.kvbench.internal.machine.Host;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.trial.Heap;
import dev.kvbench.internal.trial.TrialRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Refuses, before any trial, a setting that an engine does not know or a plan that cannot fit. */
final class Preflight {
  private Preflight() {}

  static void check(
      List<PlannedScenario> scenarios, List<Contender> contenders, TrialRunner runner, Path scratch)
      throws IOException {
    for (Contender contender : contenders) {
      ContenderJvm.of(contender.store()).confirm(contender.label());
    }
    MemoryNeed.check(scenarios, Host.describe(scratch));
    long free = DiskNeed.freeBytes(scratch);
    long reused =
        contenders.size()
            * runner
                .byLoad(scenarios.stream().filter(PlannedScenario::reusesLoad).toList())
                .stream()
                .mapToLong(group -> DiskNeed.ofLoad(group.get(0).scenario()))
                .sum();
    for (PlannedScenario planned : scenarios) {
      long heap = Heap.bytes(planned.scenario());
      if (heap > Host.memoryBytes()) {
        throw new IllegalArgumentException(
            planned.name()
                + " needs "
                + DiskNeed.show(heap)
                + " of memory for its threads' values and batches, and there is "
                + DiskNeed.show(Host.memoryBytes())
                + "; lower --threads or --batch-size");
      }
      boolean stores = false;
      for (Contender contender : contenders) {
        stores |=
            runner
                .probe(contender.label(), planned.storeOf(contender))
                .map(
                    facts ->
                        facts.keepsData()
                            && !facts.inMemory()
                            && !facts.settings().containsKey(ObjectStorage.OPTION))
                .orElse(true);
      }
      long need = DiskNeed.of(planned.scenario()) + reused;
      if (stores && need > free) {
        throw new IllegalArgumentException(
            planned.name()
                + " needs about "
                + DiskNeed.show(need)
                + " of disk"
                + (reused > 0 ? " with the stores that reuse-load keeps" : "")
                + ", and "
                + scratch.getParent()
                + " has "
                + DiskNeed.show(free)
                + " free; shrink it with --scale, -o or --keys, or choose another -d");
      }
    }
  }
}
