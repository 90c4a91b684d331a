package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(QuickChildren.class)
class SuitesIT {
  @TempDir Path folder;

  /** {@code EverySuiteTest} runs all scenarios of the suites, without processes. */
  @ParameterizedTest
  @CsvSource({
    "tidesdb-rocksdb-as-published --only mixed-zipfian, 0.0002, 2",
    "allocators --only write-seq*, 0.0002, 6",
    "quick, 0.01, 14",
    "ycsb --only e, 0.002, 2"
  })
  void aSuiteRunsCleanOnBothMainEngines(String suite, String scale, int count) throws IOException {
    List<Trial> trials =
        Ran.trials(folder, "-e tidesdb,rocksdb --suite " + suite + " --scale " + scale)
            .cleanTrials();
    assertThat(trials).hasSize(count);
    trials.stream()
        .filter(trial -> !trial.parameters().values().containsKey("duration"))
        .collect(
            Collectors.groupingBy(
                Trial::scenario, Collectors.mapping(Trial::data, Collectors.toSet())))
        .forEach((scenario, stored) -> assertThat(stored).as(scenario).hasSize(1));
  }

  @Test
  void everyProcessOfATrialUsesTheUsersValues() throws IOException {
    Path sample =
        Files.writeString(folder.resolve("a,b.txt"), "the first value\r\nthe other value");
    Trial trial =
        Ran.trials(
                folder,
                "-e rocksdb --suite feature-cache --only *refresh --scale 0.001 --values-from "
                    + sample)
            .cleanTrials()
            .get(0);
    assertThat(trial.data()).extracting(StoredData::bytes).isEqualTo(2000L * (24 + 15));
    assertThat(trial.warnings()).anyMatch(text -> text.startsWith("a,b.txt has only 2 values"));
  }

  @Test
  void theSledStudysChecksumComesFromTheScannedBytes() throws IOException {
    List<Trial> trials =
        Ran.trials(folder, "-e tidesdb,rocksdb --suite sled-rocksdb --scale 0.001").cleanTrials();
    assertThat(trials)
        .extracting(trial -> trial.operations().get("scan").checksum())
        .containsExactly(757_935_405_000L, 757_935_405_000L);
  }
}
