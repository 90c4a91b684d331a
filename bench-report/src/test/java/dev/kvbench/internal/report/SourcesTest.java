package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.source.Sources;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SourcesTest {
  private static final String FIGURES =
      "ops_per_sec,duration_sec,avg_latency_us,stddev_us,cv_percent,p50_us,p95_us,p99_us,min_us,max_us,"
          + "peak_rss_mb,peak_vms_mb,disk_read_mb,disk_write_mb,cpu_user_sec,cpu_sys_sec,cpu_percent,db_size_mb,write_amp,read_amp,space_amp";

  /** As benchtool writes it: its ITER rows have seven blanks for the eight latency columns. */
  private static final String CSV =
      "engine,test_name,operation,"
          + FIGURES
          + """
          ,workload,pattern,threads,num_operations,batch_size,key_size,value_size,range_size,sync_enabled
          tidesdb,fill,PUT,3000000.50,1.250,900.50,20.00,2.50,800.00,950.00,990.00,400.00,3000.00,2048.00,3000.00,0.00,500.00,6.125,1.000,400.0,64.00,1.10,0.00,0.10,write,seq,8,3750000,1000,16,100,100,0
          tidesdb,fill,ITER,5000000.00,0.750,,,,,,,,2048.00,3000.00,0.00,500.00,6.125,1.000,400.0,64.00,1.10,0.00,0.10,write,seq,8,3750000,1000,16,100,100,0
          rocksdb,fill,PUT,1000000.25,3.750,2700.00,20.00,2.50,2500.00,2900.00,2990.00,400.00,9000.00,256.00,900.00,0.00,600.00,7.000,1.000,200.0,96.00,1.40,0.00,0.20,write,seq,8,3750000,1000,16,100,100,0
          rocksdb,fill,ITER,2500000.00,1.500,,,,,,,,256.00,900.00,0.00,600.00,7.000,1.000,200.0,96.00,1.40,0.00,0.20,write,seq,8,3750000,1000,16,100,100,0
          """;

  @TempDir Path folder;

  private Results read(String text) throws IOException {
    return Sources.read(Files.writeString(folder.resolve("in.csv"), text));
  }

  private static String lines(String text, UnaryOperator<String> change) {
    return text.lines().map(change).collect(Collectors.joining("\n"));
  }

  private static String padded() {
    return lines(CSV, line -> line.contains("ITER") ? line + "," : line);
  }

  @Test
  void benchtoolsFiguresAreImportedAsUnchecked() throws IOException {
    Results results = Analysis.of(read(CSV));
    Trial trial = results.trials().get(0);

    assertThat(results.comparisons())
        .extracting(each -> each.operation() + " " + Formats.ratio(each.ratio()))
        .containsExactly("put 3.00×", "scan 2.00×");
    assertThat(trial.checked()).isFalse();
    assertThat(trial.operations().get("put").latencyNanos())
        .extracting(Latency::per, Latency::p99)
        .containsExactly("batch", 990_000L);
    assertThat(trial.operations().get("scan").latencyNanos()).isNull();
    assertThat(trial.resources().readAmplification()).isNull();
    assertThat(results.warnings())
        .anyMatch(each -> each.contains("imported"))
        .anyMatch(each -> each.contains("not checked"));
  }

  @Test
  void aShortIterRowHasItsOwnRss() throws IOException {
    Trial trial = read(lines(CSV, line -> line.contains("PUT") ? "" : line)).trials().get(0);

    assertThat(trial.resources().peakRssBytes()).isEqualTo(2048L << 20);
    assertThat(trial.resources().spaceAmplification()).isEqualTo(0.1);
    assertThat(trial.parameters().values()).containsEntry("threads", 8L);
  }

  static Stream<Named<String>> savedAgain() {
    String european = padded().replace(',', ';').replace('.', ',');
    return Stream.of(
        Named.of("padded rows", padded()),
        Named.of("ITER rows of full length", CSV.replace(",,,,,,,,", ",,,,,,,,,")),
        Named.of("BOM and CRLF", "\uFEFF" + CSV.replace("\n", "\r\n")),
        Named.of("semicolons and decimal commas", european),
        Named.of(
            "grouped digits",
            european.replace("3000000,50", "3.000.000,50").replace("3750000", "3.750.000")),
        Named.of("semicolons and decimal points", CSV.replace(',', ';')),
        Named.of(
            "quoted decimal commas",
            lines(european, line -> '"' + line.replace(";", "\",\"") + '"')),
        Named.of("tabs and blank rows", padded().replace("\n", "\n,,,\n\n").replace(',', '\t')),
        Named.of("a capitalised name", CSV.replaceFirst("tidesdb", "TidesDB")),
        Named.of("a title", "My results\n\n" + CSV),
        Named.of(
            "columns moved", lines(padded(), line -> line.replaceFirst("([^,]*),(.*)", "$2,$1"))));
  }

  @ParameterizedTest
  @MethodSource("savedAgain")
  void aFileSavedAgainReadsTheSame(String text) throws IOException {
    assertThat(read(text)).isEqualTo(read(CSV));
  }

  @Test
  void theOldHeadersTestsAreToldApartByOrderAndAreNotPaired() throws IOException {
    StringBuilder text = new StringBuilder("engine,operation," + FIGURES + "\n");
    for (int test = 0; test < 2; test++) {
      for (String engine : List.of("rocksdb", "tidesdb")) {
        for (int rate : List.of(100, 200, 400)) {
          text.append(
              engine
                  + ",PUT,"
                  + rate * (engine.equals("tidesdb") ? 1.1 : 1)
                  + ",1,5,0,0,4,6,7,1,9,64,0,0,9,1,1,0,8,1,0,1\n");
        }
      }
    }

    assertThat(Analysis.of(read(text.toString())).comparisons())
        .extracting(
            each ->
                each.scenario() + " " + each.baseline() + " " + each.pairs() + " " + each.verdict())
        .containsExactly("test-1-put rocksdb 3 undecided", "test-2-put rocksdb 3 undecided");
  }

  static Stream<List<String>> mistakes() {
    return Stream.of(
        List.of(
            CSV.substring(0, CSV.length() - 30),
            "line 5 has 25 fields where the header has 33; is the file cut off?"),
        List.of(
            "Benchmark,Mode,Score\nput,thrpt,1\n",
            "neither kvbench's results.json nor benchtool's CSV"),
        List.of(CSV.replace("3000000.50", "fast"), "line 2: ops_per_sec must be a number"),
        List.of(
            CSV.replace("3000000.50", "\"3000000,50\""),
            "with a decimal point like the others, not '3000000,50'"),
        List.of(CSV.replace("3000000.50", "3000000,50"), "line 2 has 34 fields"),
        List.of(CSV.replace("PUT", "SORT"), "line 2: unknown operation 'SORT'"),
        List.of(CSV + "\"unfinished", "is damaged"),
        List.of(CSV.lines().findFirst().orElseThrow(), "holds no trials"),
        List.of("", "is empty"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsNamed(List<String> textAndMessage) {
    assertThatThrownBy(() -> read(textAndMessage.get(0)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("in.csv", textAndMessage.get(1));
  }

  @Test
  void totalsWithoutPhasesAreEnoughForAReport() throws IOException {
    String trial =
        "{'scenario': 's', 'contender': '%s', 'status': 'ok', 'operations': {'put': {'count': 1, 'perSecond': %d}}}";
    Results results =
        read(
            ("{'format': 1, 'trials': ["
                    + trial.formatted("a", 30)
                    + ","
                    + trial.formatted("b", 20)
                    + "]}")
                .replace('\'', '"'));
    Reports.write(results, folder);

    assertThat(Reports.terminal(results)).containsPattern("s +put +30.0 +20.0 +1.50x");
    assertThat(folder.resolve("report.html")).content(UTF_8).contains("1.50×");
  }

  @Test
  void separateRunsOfOneContenderAreNamedAfterTheirFoldersAndNotPaired() throws IOException {
    Reports.write(run(List.of(repeats("s", "a", 110, 220, 440))), folder.resolve("new"));
    Reports.write(run(List.of(repeats("s", "a", 100, 200, 400))), folder.resolve("old"));
    List<Path> both = List.of(folder.resolve("new"), folder.resolve("old/results.json"));

    assertThat(Analysis.of(Sources.read(both, null)).comparisons())
        .extracting(each -> each.contender() + " " + each.baseline() + " " + each.verdict())
        .containsExactly("a@new a@old undecided");
    assertThat(Sources.read(both, "a@new").run().baseline()).isEqualTo("a@new");
    assertThatThrownBy(() -> Sources.read(both, "z")).hasMessageContaining("unknown baseline 'z'");
  }

  @Test
  void cpuPerOperationLeavesOutTheRowsOfTheClosingScan() throws IOException {
    String text =
        """
        engine,operation,ops_per_sec,duration_sec,cpu_user_sec,cpu_sys_sec
        tidesdb,DELETE,1000,1,1.27,0
        tidesdb,ITER,1000,1,1.27,0
        rocksdb,DELETE,1000,1,1,0
        rocksdb,ITER,0,1,1,0
        """;
    Results results = Analysis.of(read(text));
    assertThat(results.metricComparisons())
        .extracting(each -> each.metric() + " " + Formats.ratio(each.ratio()))
        .containsExactly("cpuPerOperation 1.27×");
    assertThat(results.warnings()).anyMatch(each -> each.contains("unequal numbers of rows"));
  }

  @Test
  void aFileOverTheLimitIsRefusedUnread() throws IOException {
    Path file = folder.resolve("huge.csv");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(3L << 30);
      assertThatThrownBy(() -> Sources.read(file))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("limit of 512 MiB");
      sparse.setLength(17 << 20);
      assertThatThrownBy(() -> Sources.read(file)).hasMessageContaining("limit of 16 MiB");
    }
  }
}
