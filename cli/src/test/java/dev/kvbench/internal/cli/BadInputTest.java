package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.suite.Suites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(QuickChildren.class)
class BadInputTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "-e rockdb|unknown engine 'rockdb'; did you mean 'rocksdb'?",
        "-w wirte|unknown workload 'wirte'; did you mean 'write'?",
        "--thraeds 8|unknown flag '--thraeds'; did you mean '--threads'?",
        "--threads 0|threads must be at least 1",
        "-t 100000|threads must be at most 4096",
        "-w write -k 3 -o 1001|key-size 3 is too small for 1001 decimal keys; use at least 4",
        "-w read --keys 0|keys must be at least 1",
        "-w write -o 1,000,000|a comma makes a sweep",
        "-w write -v 2GiB|value-size must be at most",
        "-w write -v 1GiB -b 10|over the limit of 1.75 GiB a batch",
        "-w write -o 1T|of disk",
        "--suite quik|unknown suite 'quik'; did you mean 'quick'?",
        "--only wirte|did you mean 'write'?",
        "-e rocksdb,rocksdb|enters twice",
        "-e a.b=rocksdb|no dot",
        "--set lmdb.x=1|unknown contender in --set 'lmdb'",
        "--set rocksdb.durability=fsynk|did you mean 'fsync'?",
        "-e rocksdb --set rocksdb.max_backgrund_jobs=4|did you mean 'max_background_jobs'?",
        "--set rocksdb.allocator=jmalloc|did you mean 'jemalloc'?",
        "--baseline lmdb|unknown baseline 'lmdb'",
        "--shard 0/2|at least 1",
        "--min_levels 5|use --set tidesdb.min_levels=N",
        "--no-block-indexes|has no meaning here"
      })
  void givesOneLineAndExit2AndLeavesNoResults(String arguments, String cause) {
    Ran ran = Ran.trials(folder, arguments);
    assertThat(ran.err()).hasLineCount(1).startsWith("kvbench: ").contains(cause);
    assertThat(ran.exitCode()).isEqualTo(2);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aDryRunPrintsThePlanAndItsDiskNeedAndTouchesNothing() {
    Ran ran =
        Ran.trials(
            folder,
            "-e tidesdb -c -w write,range -s -t 1,2 -R 7 -M 0 --sync --no-rocksdb-blobdb --bloom-fp 0.02 --dry-run");
    assertThat(ran.out())
        .contains(
            "4 scenarios on tidesdb, rocksdb",
            "range-seq/threads=2",
            "rangeSize=7",
            "durability=fsync",
            "bloom-fpr=0.02",
            "rocksdb (baseline): rocksdb value-separation=off",
            "Disk need: about")
        .doesNotContain("memtable-size");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFlagBeforeItsCommandIsNotLost() {
    Ran ran = Ran.command(folder, "--dry-run run -w write");
    assertThat(ran.err()).contains("put --dry-run after the command 'run'");
    assertThat(ran.exitCode()).isEqualTo(2);
  }

  @Test
  void aPrintedSuiteIsASuiteFile() throws IOException {
    assertThat(Ran.command(folder, "suites").out().lines()).hasSameSizeAs(Suites.BUILT_IN);
    Path copy =
        Files.writeString(folder.resolve("ycsb.yaml"), Ran.command(folder, "suites ycsb").out());
    assertThat(Ran.command(folder, "--dry-run -e null --suite", copy).out())
        .contains("6 scenarios")
        .isEqualTo(Ran.command(folder, "--dry-run -e null --suite ycsb").out());
  }
}
