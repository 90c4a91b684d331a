package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.synthetic.SyntheticWork;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrewTest {
  private static final int STAGES = 50;

  @Test
  void aStageTakesOverTheThreadsOfThoseBefore(@TempDir Path folder) {
    Scenario scenario =
        ScenarioBuilder.of(
            "keys=100 operations=100 threads=2",
            new Outline.Step("write", Mix.of(Operation.PUT), Values.NONE));
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    try (KvStore store = KvStore.open("rocksdb", folder)) {
      Stage stage = Stage.of(store, SyntheticWork.phases(scenario, 1, store.info()), 1);
      long before = threads.getTotalStartedThreadCount();
      for (int i = 0; i < STAGES; i++) {
        assertThat(Crew.ready(stage).run().operations()).isEqualTo(100);
      }
      // A thread that is not yet back in the pool is replaced, so a few more than two may start.
      assertThat(threads.getTotalStartedThreadCount() - before).isLessThan(STAGES / 2);
    }
  }
}
