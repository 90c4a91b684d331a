package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** These tests have deadlines and check latencies, so each runs alone. */
@Execution(ExecutionMode.SAME_THREAD)
class FailuresIT {
  @TempDir Path folder;

  @Test
  void eachFailureIsRecordedWithItsCauseAndLogAndTheRunGoesOn() throws IOException {
    Path own =
        Files.writeString(
            Files.createDirectories(folder.resolve("db/store")).resolve("mine.txt"), "mine");
    Ran ran =
        Ran.trials(
            folder,
            "-w write -o 1000 -t 1 --timeout 6s -e segv=faulty,oom=faulty,hang=faulty,full=faulty,rocksdb"
                + " --set segv.fault=segfaults --set oom.fault=is-killed --set hang.fault=hangs --set full.fault=fills-the-disk");
    List<Trial> trials = ran.results().trials();
    assertThat(trials)
        .extracting(Trial::status)
        .containsExactly(Status.CRASHED, Status.CRASHED, Status.TIMEOUT, Status.FAILED, Status.OK);
    List<String> causes = List.of("SIGSEGV", "memory", "no progress for 6 s", "the disk is full");
    for (int i = 0; i < causes.size(); i++) {
      assertThat(trials.get(i).message()).contains(causes.get(i));
      assertThat(folder.resolve("out").resolve(trials.get(i).log()))
          .content(UTF_8)
          .contains(causes.get(i));
    }
    assertThat(ran.results().comparisons()).isEmpty();
    assertThat(ran.exitCode()).isEqualTo(1);
    assertThat(folder.resolve("db").toFile().list()).containsExactly("store");
    assertThat(own).hasContent("mine");
  }

  @Test
  void aStallShowsInTheLatencyFromTheIntendedStart() throws IOException {
    Trial trial =
        Ran.trials(
                folder,
                "-e faulty --set faulty.fault=stalls -w write -t 1 --rate 1000 --duration 5s")
            .cleanTrials()
            .get(0);
    OperationResult put = trial.operations().get("put");
    assertThat(put.intendedLatencyNanos().p99()).isBetween(850_000_000L, 1_200_000_000L);
    assertThat(put.latencyNanos().p99()).isLessThan(50_000_000L);
    assertThat(put.count()).isBetween(4_500L, 5_000L);
  }

  @Test
  void aRateThatIsNotSustainedIsSaid() {
    assertThat(Ran.trials(folder, "-e rocksdb -w write -o 5000 --rate 500M").out())
        .contains("500,000,000/s was not", "sustained");
  }

  @Test
  void theCrashTestCatchesTornBatchesAndPassesSoundEngines() {
    // TidesDB 10.2.1 is sound only with one writer; see docs/findings.md.
    Ran sound = Ran.command(folder, "crash-test -t 1 --kills 2 -d", folder);
    assertThat(sound.out().lines().filter(line -> line.endsWith("keeps its class"))).hasSize(2);
    assertThat(sound.out()).contains("not power loss");
    assertThat(sound.exitCode()).isZero();
    assertThat(Ran.command(folder, "crash-test -e rocksdb --kills 2 -d", folder).exitCode())
        .isZero();
    Ran torn =
        Ran.command(
            folder,
            "crash-test -e faulty --set faulty.fault=tears-batches --durability buffered --kills 1 -b 10 -d",
            folder);
    assertThat(torn.out()).contains("BREAKS");
    assertThat(torn.exitCode()).isEqualTo(1);
    Ran lossy =
        Ran.command(
            folder,
            "crash-test -e faulty --set faulty.fault=drops-a-put --kills 1 -b 1 -t 1 -d",
            folder);
    assertThat(lossy.out()).containsPattern(" 1 +0 .*BREAKS");
    assertThat(folder).isEmptyDirectory();
  }
}
