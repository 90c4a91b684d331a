package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.suite.Suites;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(QuickChildren.class)
class TuneIT {
  @TempDir Path folder;

  private Ran tune(String words) {
    return Ran.command(
        folder,
        "tune -w write -t 1 --search-only --max-repeats 2 " + words + " -d",
        folder.resolve("db"),
        "--out",
        folder.resolve("out"));
  }

  @Test
  void aConfirmedGainIsWrittenInEveryForm() throws IOException {
    Ran ran =
        tune("-e rocksdb -o 2000 --goal size --compression none --search rocksdb.compression=zstd");
    Path out = folder.resolve("out");
    assertThat(ran.cleanTrials())
        .extracting(Trial::contender)
        .containsExactly("rocksdb-tuned", "rocksdb", "rocksdb", "rocksdb-tuned");
    assertThat(ran.results().run().tuning().confirmed())
        .singleElement()
        .satisfies(gain -> assertThat(gain.high()).isLessThan(0.9));
    assertThat(ran.out()).contains("WHICH SETTINGS MATTERED", "with compression=zstd");
    assertThat(out.resolve("report.html"))
        .content()
        .contains("The search", "6 trials of 2 candidates");
    assertThat(out.resolve("OPTIONS-rocksdb")).content().contains(" compression=kZSTD");
    assertThat(out.resolve("TunedOptions.java"))
        .content()
        .contains(".with(\"compression\", \"zstd\");");
    assertThat(Suites.load(out.resolve("tuned.yaml").toString()).settings())
        .isEqualTo(Map.of("rocksdb", Map.of("compression", "zstd")));
    assertThat(folder.resolve("db")).isEmptyDirectory();
    assertThat(
            tune("-e rocksdb -o 2000 --goal p99 --compression none --search rocksdb.compression=zstd --resume")
                .err())
        .contains("different plan");
  }

  @Test
  void aCandidateThatIsWrongOrHangsIsDroppedAndListed() throws IOException {
    Ran ran = tune("-e dial -o 200 --search dial.fault=drops-a-put,hangs");
    assertThat(ran.cleanTrials()).extracting(Trial::contender).containsOnly("dial");
    assertThat(ran.out())
        .containsPattern("wrong: .* fault=drops-a-put")
        .containsPattern("timeout: .* fault=hangs")
        .contains("dial keeps its defaults");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -e rocksdb                                            | no option to search
          -e rocksdb -v 10,20 --search rocksdb.a=1              | takes one scenario
          -e rocksdb --search rocksdb.durability=buffered       | never trades durability
          -e rocksdb --search rocksdb.memtable-size=1..big      | memtable-size must be
          -e rocksdb --search lmdb.a=1                          | contender in --search
          -e rocksdb --search rocksdb.a                         | --search takes LABEL.KEY=VALUE
          -e rocksdb --search rocksdb.a=1 --rate 100            | --goal p99
          -e rocksdb --search rocksdb.a=1 --shard 1/2           | shards
          -e rocksdb --search rocksdb.a=1 --sweep rocksdb.b=1,2 | not in a sweep
          -e rocksdb --goal speed                               | unknown goal
          """)
  void badInputIsRefusedBeforeAnyTrial(String words, String cause) {
    Ran ran = tune(words);
    assertThat(ran.err()).contains(cause);
    assertThat(ran.exitCode()).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }
}
