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
  private static final String BRIEF = "jmh -wi 0 -i 1 -r 100ms -v SILENT -p scale=0.01 ";

  @TempDir Path folder;

  @Test
  void eachScenarioRunsInItsOwnModeWithResourceMetrics() {
    Path file = folder.resolve("result.json");
    assertThat(
            Ran.command(
                    folder,
                    BRIEF + "-p engine=tidesdb -p scenario=mixed,delete -t 2 -rf json -rff",
                    file)
                .exitCode())
        .isZero();
    assertThat(file)
        .content()
        .contains("\"thrpt\"", "\"ss\"", "rss.peak", "cpu.user", "disk.write");
  }

  @Test
  void aWrongEngineFailsItsBenchmark() {
    assertThat(
            Ran.command(
                    folder, BRIEF + "-p engine=faulty -p set=fault=tears-batches -p scenario=write")
                .exitCode())
        .isEqualTo(1);
  }

  @Test
  void anUnknownScenarioIsBadInput() {
    Ran ran = Ran.command(folder, "jmh -p scenario=raed");
    assertThat(ran.err()).contains("did you mean 'read'?");
    assertThat(ran.exitCode()).isEqualTo(2);
  }
}
