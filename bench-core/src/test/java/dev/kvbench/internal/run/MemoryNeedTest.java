package dev.kvbench.internal.run;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MemoryNeedTest {
  private static Plan plan(String memory, String... settings) {
    Values flags =
        Values.NONE
            .with(Parameter.WORKLOAD, "read")
            .with(Parameter.THREADS, "2")
            .with(Parameter.MEMORY, memory);
    return Planner.plan(
        Suite.ofFlags(null),
        new Request(List.of("rocksdb"), List.of(settings), flags, List.of(), 1, null, 1, 1));
  }

  private static void run(String memory, String fileSystem) {
    MemoryNeed.check(
        plan(memory).scenarios(), new Environment("", "", 2, 4L << 30, "", fileSystem, Map.of()));
  }

  @Test
  void aLimitMustHoldTheJvmAndTheCaches() {
    assertThatCode(() -> MemoryNeed.check(plan("512MiB"))).doesNotThrowAnyException();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plan("511MiB"))
        .withMessageContaining("at least 512MiB");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MemoryNeed.check(plan("2GiB", "rocksdb.block-cache-size=2GiB")))
        .withMessageContaining("too small to be safe: rocksdb needs 2.4 GiB");
  }

  @Test
  void aLimitMustBeWithinTheMachineAndOverADisk() {
    assertThatCode(() -> run("4GiB", "ext4")).doesNotThrowAnyException();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run("5GiB", "ext4"))
        .withMessageContaining("there is only 4 GiB");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run("1GiB", "tmpfs"))
        .withMessageContaining("-d must be on a disk");
  }
}
