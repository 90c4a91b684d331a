package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** JMH allows one run on a machine at a time. */
@Execution(ExecutionMode.SAME_THREAD)
class JmhIT {
  private static final String BRIEF = "jmh -wi 0 -i 1 -r 100ms -p scale=0.01 ";

  @TempDir Path folder;

  @Test
  void eachScenarioRunsInItsOwnModeWithResourceMetrics() {
    Path file = folder.resolve("result.json");
    assertThat(
            Ran.command(
                    folder,
                    BRIEF
                        + "-v SILENT -p engine=tidesdb -p scenario=mixed,delete -t 2 -rf json -rff",
                    file)
                .exitCode())
        .isZero();
    assertThat(file)
        .content()
        .contains("\"thrpt\"", "\"ss\"", "rss.peak", "cpu.user", "disk.write");
  }

  @Test
  void aWrongEngineFailsItsBenchmarkByItsWrongAnswer() {
    Path log = folder.resolve("jmh.log");
    String write = BRIEF + "-p engine=faulty -p scenario=write -p set=fault=";

    assertThat(Ran.command(folder, write + "none -o", log).exitCode()).isZero();
    assertThat(Ran.command(folder, write + "tears-batches -o", log).exitCode()).isEqualTo(1);
    assertThat(log)
        .content()
        .containsPattern("WrongAnswer: after reopening, a scan .*right would be the value");
  }

  @Test
  void anUnknownScenarioIsBadInput() {
    Ran ran = Ran.command(folder, "jmh -p scenario=raed");
    assertThat(ran.err()).contains("did you mean 'read'?");
    assertThat(ran.exitCode()).isEqualTo(2);
  }
}
