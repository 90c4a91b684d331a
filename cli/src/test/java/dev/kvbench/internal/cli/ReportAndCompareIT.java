package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read results, on a real run of both engines. */
class ReportAndCompareIT {
  @TempDir static Path folder;
  private static Path run;
  private static String table;

  private record Outcome(int code, String out, String err) {}

  private static Outcome kvbench(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code =
        Main.execute(
            new PrintWriter(out),
            new PrintWriter(err),
            Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Outcome(code, out.toString(), err.toString());
  }

  @BeforeAll
  static void measure() {
    run = folder.resolve("run");
    Outcome outcome =
        kvbench("-w", "write", "-o", "2000", "--repeats", "2", "-d", folder, "--out", run);
    assertThat(outcome.code).as(outcome.err).isZero();
    table = outcome.out;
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
    Outcome outcome = kvbench("report", run.resolve("results.json"), "--out", again);

    assertThat(table).contains(outcome.out.strip()).contains("tidesdb / rocksdb");
    for (String name :
        List.of("results.json", "results.csv", "report.md", "report.html", "latency.hlog")) {
      assertThat(Files.mismatch(again.resolve(name), run.resolve(name))).as(name).isEqualTo(-1);
    }
    assertThat(kvbench("report", again, "--out", again).code).isZero();
  }

  @Test
  void anotherRunsFolderIsLeftAlone() throws IOException {
    String stored = Files.readString(run.resolve("results.json"));

    assertThat(kvbench("report", benchtool("other.csv", 1), "--out", run).code).isEqualTo(2);
    assertThat(Files.readString(run.resolve("results.json"))).isEqualTo(stored);
  }

  @Test
  void aTruncatedFileIsBadInputAndNothingIsWritten() throws IOException {
    Path cut =
        Files.writeString(
            folder.resolve("cut.json"),
            Files.readString(run.resolve("results.json")).substring(0, 3000));
    Outcome outcome = kvbench("report", cut, "--out", folder.resolve("never"));

    assertThat(outcome.code).isEqualTo(2);
    assertThat(outcome.err).contains("cut.json is damaged: it is cut off").hasLineCount(1);
    assertThat(folder.resolve("never")).doesNotExist();
  }

  @Test
  void theGateExitsWith3OnlyForALossBeyondItsLimit() throws IOException {
    Path old = benchtool("old.csv", 99, 100, 101);
    Path slower = benchtool("new.csv", 79, 80, 81);

    assertThat(kvbench("compare", old, slower, "--fail-slower", "5%").code).isEqualTo(3);
    assertThat(kvbench("compare", old, slower, "--fail-slower", "25%").code).isZero();
    assertThat(kvbench("compare", old, slower).code).isZero();
    assertThat(kvbench("compare", old, slower, "--fail-slower", "5").code).isEqualTo(2);
    assertThat(kvbench("compare", run, run, "--fail-slower", "0%").code).isZero();
  }
}
