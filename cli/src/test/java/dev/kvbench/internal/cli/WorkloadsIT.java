package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;

@ExtendWith(QuickChildren.class)
class WorkloadsIT {
  @TempDir Path folder;

  @Test
  void anUnevenCountIsDoneExactlyAndAlikeByBothEngines() throws IOException {
    Ran ran = Ran.trials(folder, "-w write,read,delete -o 200003 -t 7 -b 1000 --values random");
    List<Trial> trials = ran.cleanTrials();
    assertThat(trials)
        .extracting(Trial::engine)
        .containsExactly("tidesdb", "rocksdb", "tidesdb", "rocksdb", "tidesdb", "rocksdb");
    assertThat(trials)
        .extracting(trial -> trial.data().keys())
        .containsExactly(200_003L, 200_003L, 200_003L, 200_003L, 0L, 0L);
    assertThat(trials.get(0).data()).isEqualTo(trials.get(1).data());
    for (Trial write : trials.subList(0, 2)) {
      assertThat(write.operations().get("put").count()).isEqualTo(200_003);
      assertThat(write.operations().get("put").latencyNanos().per()).isEqualTo("batch");
      assertThat(write.settledSeconds()).isGreaterThan(write.seconds());
      assertThat(write.resources().spaceAmplification()).isGreaterThanOrEqualTo(0.95);
      assertThat(write.resources().peakRssBytes())
          .isGreaterThan(write.resources().baselineRssBytes());
    }
    assertThat(trials.subList(2, 4))
        .allMatch(read -> read.operations().get("get").found() == 200_003);
    assertThat(ran.out()).contains("write-random", "tidesdb / rocksdb");
  }

  @Test
  void theRemainingWorkloadsRunAndAnEmulatedMergeIsLabelled() throws IOException {
    List<Trial> trials =
        Ran.trials(folder, "-e tidesdb -w read-missing,merge,scan -o 2000 -t 3 -v 10..2k")
            .cleanTrials();
    assertThat(trials.get(0).operations().get("get").found()).isZero();
    assertThat(trials.get(1).warnings()).anyMatch(warning -> warning.contains("emulated"));
    assertThat(trials.get(2).operations().get("scan").count()).isEqualTo(2000);
  }

  @Test
  void theOptionalCallsAreCountedUnderTheirNamesAndAnEmulationIsLabelled() throws IOException {
    String mix = "multi-get=9,prefix,reverse-range,delete-range=1,transfer:5";
    List<Trial> trials =
        Ran.trials(folder, "-e lmdb,rocksdb -o 2000 -t 2 -R 10 --mix " + mix).cleanTrials();

    Map<String, OperationResult> counted = trials.get(0).operations();
    assertThat(counted)
        .containsOnlyKeys("multiGet", "prefix", "reverseRange", "deleteRange", "transfer");
    assertThat(counted.get("transfer").transactions().commits())
        .isEqualTo(counted.get("transfer").count());
    assertThat(trials.get(0).warnings()).anyMatch(warning -> warning.contains("range delete"));
    assertThat(trials.get(0).data()).isEqualTo(trials.get(1).data());
  }

  @Test
  void tidesDbsSyncOfSeparatedValuesIsAWarningOnlyWhereItHappens() throws IOException {
    List<Trial> trials =
        Ran.trials(folder, "-e tidesdb -w write -o 100 -v 1023,1024 --durability process,buffered")
            .cleanTrials();
    assertThat(trials)
        .filteredOn(trial -> trial.warnings().toString().contains("syncs each separated value"))
        .extracting(Trial::scenario)
        .containsExactly("write-random/value-size=1024/durability=process");
  }

  @Test
  void aMixIsReportedUnderItsOwnNamesWithItsTotal() throws IOException {
    Path suite =
        Files.writeString(
            folder.resolve("mix.yaml"),
            "scenarios: [{name: m, mix: {get-missing: 1, insert: 1, put: 1, delete: 1}}]");
    Ran ran = Ran.trials(folder, "-e lmdb -o 2000 -t 1 --suite", suite);
    Map<String, OperationResult> counted = ran.cleanTrials().get(0).phases().get(0).operations();

    assertThat(counted).containsOnlyKeys("get", "put", "delete");
    assertThat(counted.get("delete").asWritten()).isEmpty();
    assertThat(counted.get("get").asWritten()).containsOnlyKeys("get-missing");
    Map<String, OperationResult> puts = counted.get("put").asWritten();
    assertThat(puts.get("put").count() + puts.get("insert").count())
        .isEqualTo(counted.get("put").count());
    assertThat(ran.out()).contains(" insert ", " get-missing ", " total ");
  }

  @Test
  void theNullEnginesTrialsAreUnchecked() throws IOException {
    Trial trial = Ran.trials(folder, "-e null -w mixed -o 100k").cleanTrials().get(0);
    assertThat(trial.checked()).isFalse();
    assertThat(trial.data()).isNull();
  }

  @Test
  void aColdPhaseReadsFromTheDisk(@TempDir(factory = UnderTarget.class) Path onDisk)
      throws IOException {
    Trial trial =
        Ran.trials(onDisk, "-e rocksdb -w read -o 20k --values random --cold").cleanTrials().get(0);
    assertThat(trial.resources().diskReadBytes()).isGreaterThan(1_500_000);
  }

  @Test
  void anAllocatorIsPreloadedAndAnythingElseIsRefused() throws IOException {
    assertThat(
            Ran.trials(folder, "-e rocksdb -w write -o 1000 --set rocksdb.allocator=/etc/passwd")
                .err())
        .contains("could not be preloaded");
    String notAnAllocator = System.getProperty("java.home") + "/lib/libjsig.so";
    assertThat(
            Ran.trials(
                    folder,
                    "-e rocksdb -w write -o 1000",
                    "--set",
                    "rocksdb.allocator=" + notAnAllocator)
                .err())
        .contains("does not provide malloc");
    Trial trial =
        Ran.trials(folder, "-e rocksdb -w write -o 1000 --set rocksdb.allocator=tcmalloc")
            .cleanTrials()
            .get(0);
    assertThat(trial.settings()).containsEntry("allocator", "tcmalloc");
  }

  @Test
  void benchtoolsFilesAreWrittenAndItsCsvGrows() throws IOException {
    Path csv = folder.resolve("all.csv");
    Path report = folder.resolve("report.txt");
    for (String name : List.of("first", "second")) {
      Ran ran =
          Ran.trials(
              folder.resolve(name),
              "-e null -w write -o 1000 --test-name " + name,
              "--csv",
              csv,
              "-r",
              report);
      assertThat(report).hasContent(ran.out());
    }
    assertThat(Files.readAllLines(csv))
        .extracting(line -> line.split(",", 2)[0])
        .containsExactly("scenario", "first", "second");
  }

  /** The temporary folder may be in RAM, where nothing is ever read from a disk. */
  static final class UnderTarget implements TempDirFactory {
    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext extension)
        throws IOException {
      return Files.createTempDirectory(Path.of("target"), "test");
    }
  }
}
