package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceWriter;
import dev.kvbench.internal.trace.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(QuickChildren.class)
class TraceAndFitIT {
  @TempDir Path folder;

  private Path trace;
  private Path suite;

  @BeforeEach
  void writeATrace() throws IOException {
    String rows =
        IntStream.range(0, 4000)
            .mapToObj(
                at ->
                    "%s,secret%d,200,%d\n"
                        .formatted(at % 4 == 3 ? "put" : "get", at % 999, at / 500))
            .collect(Collectors.joining());
    trace = Files.writeString(folder.resolve("log.csv"), "op,key,size,time\n" + rows);
    suite = folder.resolve("my.yaml");
  }

  @Test
  void aDescriptionFitsAScreenAndNamesTheNextCommand() {
    Ran ran = Ran.command(folder, "trace", trace, "--options", folder.resolve("options"));
    assertThat(ran.out())
        .contains("75% get, 25% put", "999 distinct keys", "500 a second")
        .doesNotContain("secret")
        .endsWith("Replay it: kvbench --trace " + trace + "\n");
    assertThat(ran.out().lines()).hasSizeLessThan(36);
    assertThat(ran.err()).contains("--options has no effect");
  }

  @Test
  void optionsFilesAreWrittenOnceEachAndReplaceNothing() throws IOException {
    Path recorded = folder.resolve("app.trace");
    try (TraceWriter writer = new TraceWriter(recorded)) {
      writer.options("../a", "[Version]\n");
      writer.options("b", "[Version]\n");
      writer.space(new Space(0, "b", ""));
      Event get = new Event();
      get.key.wrap(new byte[] {1}, 0, 1);
      get.value.sized(Value.ABSENT);
      writer.event(get);
    }
    Path file = folder.resolve("OPTIONS-1");
    assertThat(Ran.command(folder, "trace", recorded, "--options", folder).out())
        .contains("and 1 other store", "app.options-file=" + file);
    assertThat(file).hasContent("[Version]\n");
    Files.writeString(file, "edited");
    assertThat(Ran.command(folder, "trace", recorded, "--options", folder).exitCode()).isEqualTo(2);
    assertThat(file).hasContent("edited");
  }

  @Test
  void onlyForceReplacesAnotherSuite() throws IOException {
    Files.writeString(suite, "mine");
    Ran refused = Ran.command(folder, "fit", trace, "--out", suite);
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("would be lost", "--force");
    assertThat(suite).hasContent("mine");

    assertThat(Ran.command(folder, "fit --force", trace, "--out", suite).exitCode()).isZero();
    assertThat(suite).content().contains("keys: ").doesNotContain("secret");
    Ran again = Ran.command(folder, "fit --repeats 2", trace, "--out", suite);
    assertThat(again.exitCode()).isZero();
    assertThat(again.err()).contains("--repeats has no effect");
  }

  @Test
  void verifyComparesTwoOrdinaryRunsAndTheReplayDescribesItsTrace() throws IOException {
    Ran ran =
        Ran.command(
            folder,
            "fit --verify --repeats 1",
            trace,
            "--out",
            suite,
            "--results",
            folder,
            "-d",
            folder);
    assertThat(ran.exitCode()).as(ran.err()).isZero();
    assertThat(ran.out())
        .containsPattern("throughput, tidesdb / rocksdb +[\\d.]+x +[\\d.]+x +[-+]\\d+%")
        .containsPattern("cache hits, rocksdb +\\d+% +\\d+%")
        .contains("write amplification, tidesdb");

    Path replay = folder.resolve("replay");
    assertThat(ResultsFile.read(replay.resolve(ResultsFile.NAME)).run().traces().values())
        .singleElement()
        .matches(description -> description.distinctKeys() == 999);
    assertThat(replay.resolve("report.md")).content().contains("4,000 operations (75% get");
    assertThat(replay.resolve("report.html")).content().contains("Rate over time", "Skew");
  }
}
