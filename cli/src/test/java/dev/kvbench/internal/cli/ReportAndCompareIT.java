package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read results, on a real run of both engines. */
class ReportAndCompareIT {
  @TempDir static Path folder;
  private static Path run;
  private static String table;

  @BeforeAll
  static void measure() {
    run = folder.resolve("run");
    Ran ran = Ran.command(folder, "-w write -o 2000 --repeats 2 -d", folder, "--out", run);
    assertThat(ran.exitCode()).as(ran.err()).isZero();
    table = ran.out();
  }

  private static Path benchtool(String name, int... rates) throws IOException {
    return Files.writeString(
        folder.resolve(name),
        IntStream.of(rates)
            .mapToObj(rate -> "tidesdb,fill,PUT," + rate + ",1\n")
            .collect(
                Collectors.joining(
                    "", "engine,test_name,operation,ops_per_sec,duration_sec\n", "")));
  }

  @Test
  void everyReportFollowsFromResultsJsonAlone() throws IOException {
    Path again = folder.resolve("again");
    Ran ran = Ran.command(folder, "report", run.resolve("results.json"), "--out", again);

    assertThat(table).contains(ran.out().strip()).contains("tidesdb / rocksdb");
    for (String name :
        List.of("results.json", "results.csv", "report.md", "report.html", "latency.hlog")) {
      assertThat(Files.mismatch(again.resolve(name), run.resolve(name))).as(name).isEqualTo(-1);
    }
    assertThat(Ran.command(folder, "report", again, "--out", again).exitCode()).isZero();
  }

  @Test
  void anotherRunsFolderIsLeftAlone() throws IOException {
    String stored = Files.readString(run.resolve("results.json"));

    assertThat(Ran.command(folder, "report", benchtool("other.csv", 1), "--out", run).exitCode())
        .isEqualTo(2);
    assertThat(Files.readString(run.resolve("results.json"))).isEqualTo(stored);
  }

  @Test
  void aTruncatedFileIsBadInputAndNothingIsWritten() throws IOException {
    Path cut =
        Files.writeString(
            folder.resolve("cut.json"),
            Files.readString(run.resolve("results.json")).substring(0, 3000));
    Ran ran = Ran.command(folder, "report", cut, "--out", folder.resolve("never"));

    assertThat(ran.exitCode()).isEqualTo(2);
    assertThat(ran.err()).contains("cut.json is damaged: it is cut off").hasLineCount(1);
    assertThat(folder.resolve("never")).doesNotExist();
  }

  @Test
  void theGateExitsWith3OnlyForALossBeyondItsLimit() throws IOException {
    Path old = benchtool("old.csv", 99, 100, 101);
    Path slower = benchtool("new.csv", 79, 80, 81);

    assertThat(Ran.command(folder, "compare", old, slower, "--fail-slower", "5%").exitCode())
        .isEqualTo(3);
    assertThat(Ran.command(folder, "compare", old, slower, "--fail-slower", "25%").exitCode())
        .isZero();
    assertThat(Ran.command(folder, "compare", old, slower).exitCode()).isZero();
    assertThat(Ran.command(folder, "compare", old, slower, "--fail-slower", "5").exitCode())
        .isEqualTo(2);
    assertThat(Ran.command(folder, "compare", run, run, "--fail-slower", "0%").exitCode()).isZero();
  }
}
