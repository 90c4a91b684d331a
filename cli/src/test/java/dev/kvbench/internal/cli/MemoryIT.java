package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.machine.Memory;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(QuickChildren.class)
class MemoryIT {
  @TempDir(factory = WorkloadsIT.UnderTarget.class)
  Path folder;

  @Test
  void underALimitEachContenderRunsAloneWithItsStoreCached() throws IOException {
    long limit = Memory.here().availableBytes() - (256 << 20);
    Ran ran =
        Ran.trials(folder, "-e lmdb,rocksdb -w read -o 20k --values random --memory " + limit);
    List<Trial> trials = ran.cleanTrials();
    assertThat(trials)
        .allSatisfy(
            trial -> {
              assertThat(trial.parameters().values().get("memory")).hasToString("" + limit);
              assertThat(trial.resources().diskReadBytes()).isLessThan(1_500_000);
            });
    assertThat(ran.err()).contains("the WHOLE MACHINE", "read-random lmdb #1");
    assertThat(ran.out()).contains("MEMORY AND DISK READS", "faults/op");
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().commandLine().orElse("").contains("-Xmx32m"));
  }

  @Test
  void aColdPhaseReadsAgainWhatAnEarlierOneMapped() throws IOException {
    Path suite =
        Files.writeString(
            folder.resolve("twice.yaml"),
            "scenarios: [{name: twice, phases: [{mix: get}, {mix: get}]}]");
    Trial trial =
        Ran.trials(folder, "-e lmdb --set lmdb.no_read_ahead=true -o 20k --cold --suite", suite)
            .cleanTrials()
            .get(0);
    Resources second = trial.phases().get(1).resources();
    assertThat(second.diskReadBytes()).isGreaterThan(2_000_000);
    assertThat(second.paging().majorFaults()).isGreaterThan(500);
  }
}
