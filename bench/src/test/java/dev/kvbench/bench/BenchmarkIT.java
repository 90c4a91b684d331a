package dev.kvbench.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkIT {
  private static final Scenario SMALL = Scenario.of(Workload.MIXED).operations(2000).threads(1);

  @TempDir Path folder;

  @BeforeAll
  static void startChildrenQuickly() {
    System.setProperty(ChildProcess.EXTRA_OPTION, "-XX:TieredStopAtLevel=1");
  }

  @AfterEach
  void noChildAndNoScratchFolderIsLeft() {
    assertThat(ProcessHandle.current().children()).isEmpty();
    assertThat(folder).isDirectoryNotContaining("glob:**/kvbench-scratch-*");
  }

  @Test
  void aCancelledRunKeepsItsTrialsAndCanBeResumed() {
    Benchmark benchmark =
        Benchmark.of(SMALL)
            .engines("a=lmdb", "b=lmdb")
            .set("a", "durability", "buffered")
            .repeats(2)
            .dbPath(folder);
    Path out = folder.resolve("out");
    CompletableFuture<Run> run = new CompletableFuture<>();
    List<Progress> heard = new ArrayList<>();

    run.complete(
        benchmark.start(
            out,
            (trial, progress) -> {
              heard.add(progress);
              run.join().cancel();
            }));
    Results cut = run.join().await();

    assertThat(cut.cancelled()).isTrue();
    assertThat(cut.ok()).isFalse();
    assertThat(cut.trials()).hasSizeBetween(1, 2);
    assertThat(heard.get(0)).extracting(Progress::done, Progress::total).containsExactly(1, 4);
    assertThat(out.resolve("report.html")).isNotEmptyFile();
    assertThatThrownBy(() -> cut.assertNotSlower("a")).isInstanceOf(AssertionError.class);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> benchmark.run(out))
        .withMessageContaining("already holds");

    Results whole = benchmark.resume().run(out);

    assertThat(whole.ok()).isTrue();
    assertThat(whole.comparisons())
        .extracting(Comparison::operation)
        .containsExactlyInAnyOrder("get", "put");
    assertThat(whole.comparisons())
        .allSatisfy(
            each ->
                assertThat(each.ratio())
                    .isBetween(each.low().orElseThrow(), each.high().orElseThrow()));
    assertThat(whole.trials())
        .hasSize(4)
        .allSatisfy(
            trial -> {
              assertThat(trial.measurements().stream().mapToLong(Measurement::count).sum())
                  .isEqualTo(2000);
              assertThat(trial.measurements().get(0).latency(99).orElseThrow()).isPositive();
              assertThat(trial.digest()).isPresent();
              assertThat(trial.settings().get("durability").equals("buffered"))
                  .isEqualTo(trial.contender().equals("a"));
            });
  }

  @Test
  void anInterruptCancelsAndStaysSet() {
    Thread.currentThread().interrupt();

    Results results = endless().run(folder.resolve("out"));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(results.cancelled()).isTrue();
    assertThat(results.trials()).isEmpty();
  }

  @Test
  void aListenersExceptionEndsTheRunAndIsPassedOn() {
    Path out = folder.resolve("out");
    Listener faulty =
        new Listener() {
          @Override
          public void working(Progress progress) {
            if (progress.share() > 0) {
              // The folder is taken while the run lives, in this JVM as in any other.
              endless().run(out);
            }
          }

          @Override
          public void finished(Trial trial, Progress progress) {}
        };

    assertThatIllegalArgumentException()
        .isThrownBy(endless().start(out, faulty)::await)
        .withMessageContaining("another kvbench is writing");
  }

  /** As under Surefire in a project with a module-info, where the harness is on the class path. */
  @Test
  void itPrintsNothingAndNeedsNeitherPicocliNorJmh() throws IOException, InterruptedException {
    Files.writeString(
        folder.resolve("my.yaml"), "scenarios:\n  - {workload: write, operations: 1000}\n");
    Map<Boolean, String> paths =
        ClassPath.here().stream()
            .collect(
                Collectors.partitioningBy(
                    entry -> entry.matches(".*/engine-(api|null)-[^/]*jar"),
                    Collectors.joining(":")));
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "--module-path=" + paths.get(true) + ":none",
                "--add-modules=ALL-MODULE-PATH",
                "--class-path=" + paths.get(false),
                Application.class.getName())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(process.getInputStream()).asString(UTF_8).isEmpty();
    assertThat(process.waitFor()).isZero();
    assertThat(folder.resolve("out/results.json")).isNotEmptyFile();
    assertThat(paths.get(false)).doesNotContain("picocli", "jmh-core", "slf4j-nop", "rocksdbjni");
  }

  private Benchmark endless() {
    return Benchmark.of(SMALL.keys(100).duration(Duration.ofHours(1)).operations(1L << 40))
        .engines("null")
        .dbPath(folder);
  }
}
