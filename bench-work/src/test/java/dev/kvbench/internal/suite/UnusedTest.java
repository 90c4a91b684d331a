package dev.kvbench.internal.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A flag or a key of a suite that makes no difference says so, and no other does. */
class UnusedTest {
  private static List<String> notes(Suite suite, String flags, String... settings) {
    Values values = Values.NONE;
    for (String flag : flags.isEmpty() ? new String[0] : flags.split(" ", -1)) {
      String[] parts = flag.split("=", 2);
      values =
          values.with(
              Names.parse("flag", Parameter.class, parts[0]), List.of(parts[1].split(",", -1)));
    }
    Request request =
        new Request(List.of("rocksdb"), List.of(settings), values, List.of(), 1, null, null, 1);
    return Planner.plan(suite, request).notes();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          batch-size=256     | workload=read                   | workload=read,write
          batch-size=256     | workload=read-modify-write      | workload=mixed
          batch-size=256     | workload=mixed read-ratio=1     | workload=delete
          range-size=5       | workload=seek                   | workload=range
          read-batch=5       | workload=read                   | workload=multi-get
          prefix-rows=5      | workload=range                  | workload=prefix
          batch-size=256     | workload=transfer               | workload=merge
          cursor=fresh       | workload=scan                   | workload=seek
          read-ratio=0.9     | workload=read                   | workload=mixed
          zipf-exponent=2    | workload=read                   | workload=read pattern=latest
          zipf-exponent=2    | workload=scan pattern=zipfian   | workload=scan load-pattern=zipfian
          hot-keys=0.1       | workload=read pattern=zipfian   | workload=read pattern=hotspot
          pattern=zipfian    | workload=compact                | workload=write
          operations=5       | workload=scan keys=9            | workload=scan
          duration=5s        | workload=scan                   | workload=read
          rate=5             | workload=scan                   | workload=read
          threads=3          | workload=compact                | workload=scan
          load-pattern=seq   | workload=write                  | workload=overwrite
          prepare=compact    | workload=merge                  | workload=read
          reuse-load=true    | workload=write                  | workload=read
          cold=true          | workload=write                  | workload=write-then-read
          closing-scan=true  | workload=scan                   | workload=write
          bloom-fpr=0.1      | workload=read bloom-filters=off | workload=read
          """)
  void aFlagIsNamedOnlyWhereItMakesNoDifference(String flag, String idle, String used) {
    String lead = "--" + flag.substring(0, flag.indexOf('=')) + " has no effect: ";
    assertThat(notes(Suite.ofFlags(null), idle + " " + flag))
        .filteredOn(note -> note.startsWith(lead))
        .hasSize(1);
    assertThat(notes(Suite.ofFlags(null), used + " " + flag)).isEmpty();
  }

  @Test
  void aCommonSettingThatEveryContenderReplacesIsNamed() {
    assertThat(
            notes(
                Suite.ofFlags(null), "workload=read compression=zstd", "rocksdb.compression=none"))
        .containsExactly("--compression has no effect: each contender has its own value");
  }

  @Test
  void aSuitesKeyIsNamedWithItsLine() {
    String text =
        """
        defaults:
          batch-size: 10
          range-size: 5
          threads: 3
        scenarios:
          - {workload: write, threads: 1}
          - {workload: read, threads: 1, cursor: fresh}
        """;
    assertThat(notes(SuiteReader.read("s.yaml", "s", text, false), ""))
        .containsExactly(
            "s.yaml:3: 'range-size' has no effect: no range is read or deleted",
            "s.yaml:4: 'threads' has no effect: every scenario or phase has its own value",
            "s.yaml:7: 'cursor' has no effect: it applies to seeks, ranges and prefixes");
  }

  @Test
  void aFlagCountsIfAnyScenarioOfASuiteUsesIt() {
    assertThat(notes(Suites.load("ycsb"), "range-size=5 batch-size=9 threads=8")).isEmpty();
    assertThat(notes(Suites.load("ycsb"), "read-ratio=0.1")).hasSize(1);
  }
}
