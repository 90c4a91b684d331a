package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.launch.Surrounding;
import dev.kvbench.internal.machine.Memory;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a made-up machine of 1,088 MiB, so that a limit of 1 GiB takes little. */
class ConfinementTest implements Activity {
  @TempDir Path proc;

  @Override
  public void report(String step, double share) {}

  @Override
  public void notice(String text) {}

  private void available(int mebibytes) throws IOException {
    // The holder's guard reads it at any moment.
    Path next = proc.resolve("next");
    Files.writeString(next, "MemTotal: 1114112 kB\nMemAvailable: " + (mebibytes << 10) + " kB\n");
    Files.move(next, proc.resolve("meminfo"), StandardCopyOption.ATOMIC_MOVE);
  }

  private static Plan plan(String keys, String... limit) {
    Values flags = Values.NONE.with(Parameter.WORKLOAD, "read").with(Parameter.KEYS, keys);
    flags = limit.length == 0 ? flags : flags.with(Parameter.MEMORY, limit[0]);
    return Planner.plan(
        Suite.ofFlags(null),
        new Request(List.of("rocksdb"), List.of(), flags, List.of(), 1, null, 1, 1));
  }

  private Optional<Surrounding> begin(Confinement memory, Plan plan) {
    PlannedScenario planned = plan.scenarios().get(0);
    memory.begin(planned);
    String folder = proc.resolve("trial").toString();
    Setup setup =
        new Setup(planned.storeOf(plan.contenders().get(0)), planned.scenario(), 1, folder, folder);
    return memory.around(planned, setup, this);
  }

  private static List<ProcessHandle> holders() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("-Xmx32m"))
        .toList();
  }

  @Test
  void aTrialIsWarnedOfDriftAndFailsIfItsHolderDies() throws IOException {
    available(1088);
    try (Confinement memory = new Confinement(new Memory(proc), new Helpers())) {
      Surrounding limit = begin(memory, plan("1M", "1GiB")).orElseThrow();
      limit.prepare(new JvmCommand());
      available(1024);
      assertThat(limit.collect()).isEmpty();

      available(800);
      assertThat(limit.collect()).singleElement().asString().contains("800 MiB in place of 1 GiB");

      ProcessHandle holder = holders().get(0);
      holder.destroyForcibly();
      holder.onExit().join();
      assertThatThrownBy(limit::collect)
          .isInstanceOf(JobFailure.class)
          .hasMessageEndingWith("died");

      available(1088);
      limit.prepare(new JvmCommand());
      assertThat(holders()).hasSize(1);
      assertThat(begin(memory, plan("1G"))).isEmpty();
      assertThat(holders()).isEmpty();
    }
  }

  @Test
  void onlyALargeLoadGetsTheMemoryBack() throws IOException {
    available(1088);
    try (Confinement memory = new Confinement(new Memory(proc), new Helpers())) {
      begin(memory, plan("1M", "1GiB")).orElseThrow().prepare(new JvmCommand());
      memory.liftForLoad(plan("1M", "1GiB").scenarios().get(0));
      assertThat(holders()).hasSize(1);
      memory.liftForLoad(plan("20M", "1GiB").scenarios().get(0));
      assertThat(holders()).isEmpty();
    }
  }

  @Test
  void aLimitFromOutsideBearsOnLargeDataAndNeedsNoHolder() throws IOException {
    available(1088);
    Files.createDirectories(proc.resolve("self"));
    Files.writeString(proc.resolve("self/cgroup"), "0::/");
    Files.writeString(
        proc.resolve("self/mountinfo"), "2 1 0:9 / " + proc + " rw - cgroup2 none rw");
    Files.writeString(proc.resolve("memory.max"), Long.toString(1 << 30));
    try (Confinement memory = new Confinement(new Memory(proc), new Helpers())) {
      assertThat(begin(memory, plan("1M"))).isEmpty();
      begin(memory, plan("20M")).orElseThrow().prepare(new JvmCommand());
      begin(memory, plan("1M", "1GiB")).orElseThrow().prepare(new JvmCommand());
      assertThat(holders()).isEmpty();
    }
  }
}
