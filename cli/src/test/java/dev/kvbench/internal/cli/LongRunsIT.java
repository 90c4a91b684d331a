package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import oshi.util.FileUtil;

@ExtendWith(QuickChildren.class)
class LongRunsIT {
  private static final String PLAN = "-e rocksdb -w write -t 1 --repeats 2 --rate 1000 -o 3000";

  @TempDir Path folder;

  private static void await(Callable<Boolean> condition) throws Exception {
    for (int waited = 0; !condition.call(); waited++) {
      assertThat(waited).as("tenths of a second waited").isLessThan(1200);
      Thread.sleep(100);
    }
  }

  /** An orphan that has died stays in the process table until something reaps it. */
  private static boolean lives(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theJarSurvivesBeingStoppedAndResumes(boolean forcibly) throws Exception {
    Path jar = Files.copy(Path.of("target/kvbench.jar"), folder.resolve("copy of kvbench.jar"));
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-Duser.language=de",
                "-jar",
                jar.toString(),
                "-d",
                "my stores",
                "--out",
                "out"));
    command.addAll(List.of(PLAN.split(" ", -1)));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(folder.resolve("log").toFile()));
    Path results = folder.resolve("out").resolve(ResultsFile.NAME);
    Process run = builder.start();
    await(
        () ->
            Files.exists(results)
                && ResultsFile.read(results).trials().size() == 1
                && run.descendants().count() >= 2);
    List<ProcessHandle> children = run.descendants().toList();
    assertThat(Ran.trials(folder, PLAN + " --resume").err()).contains("another kvbench is writing");

    assertThat(forcibly ? run.toHandle().destroyForcibly() : run.toHandle().destroy()).isTrue();
    run.waitFor();
    await(() -> children.stream().noneMatch(LongRunsIT::lives));
    List<Trial> kept = ResultsFile.read(results).trials();
    assertThat(kept).extracting(Trial::status).containsExactly(Status.OK);
    assertThat(folder.resolve("my stores").toFile().list()).hasSize(forcibly ? 1 : 0);
    assertThat(Ran.trials(folder, PLAN).err()).contains("already holds results.json");
    assertThat(Ran.trials(folder, PLAN + " --resume -v 99").err()).contains("different plan");

    command.subList(4, command.size()).clear();
    command.addAll(List.of("--resume", "--out", "out"));
    assertThat(builder.command(command).start().waitFor()).isZero();
    assertThat(ResultsFile.read(results).trials()).hasSize(2).startsWith(kept.get(0));
    assertThat(folder.resolve("my stores")).isEmptyDirectory();
    assertThat(folder.resolve("log")).content().doesNotContainPattern("\\d,\\d+ (MiB|us)");
  }

  @Test
  void aProcessThatWaitsStoppedForItsTurnEndsWithAKilledRun() throws Exception {
    String java = System.getProperty("java.home") + "/bin/java";
    String jar = Path.of("target/kvbench.jar").toAbsolutePath().toString();
    Process run =
        new ProcessBuilder(java, "-jar", jar, "-e=a=rocksdb,b=rocksdb", "-w=write", "-o=1M")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.DISCARD)
            .start();
    await(() -> run.descendants().anyMatch(LongRunsIT::isStopped));
    List<ProcessHandle> children = run.descendants().toList();

    run.destroyForcibly().waitFor();
    await(() -> children.stream().noneMatch(LongRunsIT::lives));
  }

  private static boolean isStopped(ProcessHandle process) {
    return FileUtil.getStringFromFile("/proc/" + process.pid() + "/stat").contains(") T ");
  }

  @Test
  void mergedShardsEqualTheWholeRun() throws IOException {
    String plan = "-e rocksdb -w write,overwrite,delete -o 3000 --keys 5000 -t 2";
    List<Trial> whole = Ran.trials(folder.resolve("whole"), plan).cleanTrials();
    assertThat(Ran.trials(folder.resolve("1"), plan + " --shard 1/2").cleanTrials()).hasSize(2);
    assertThat(Ran.trials(folder.resolve("2"), plan + " --shard 2/2").cleanTrials()).hasSize(1);
    Path first = folder.resolve("1/out");

    Ran merged =
        Ran.command(
            folder, "merge", folder.resolve("2/out"), first, "--out", folder.resolve("out"));
    Function<Trial, String> content = trial -> trial.scenario() + trial.data();
    assertThat(merged.cleanTrials()).map(content).isEqualTo(whole.stream().map(content).toList());
    assertThat(merged.results().environment().shards()).containsOnlyKeys("1/2", "2/2");

    Ran partial = Ran.command(folder, "merge", first, "--out", folder.resolve("partial"));
    assertThat(partial.err()).contains("shard 2/2 is missing", "overwrite-random");
    assertThat(partial.exitCode()).isEqualTo(1);
    assertThat(Ran.command(folder, "merge", first, first, "--out", folder.resolve("twice")).err())
        .contains("duplicate shard 1/2");
    assertThat(
            Ran.command(
                    folder,
                    "merge",
                    first,
                    folder.resolve("whole/out"),
                    "--out",
                    folder.resolve("mixed"))
                .err())
        .contains("is not a shard");
  }

  @Test
  void precisionRepeatsUpToItsCapInRotatingOrder() throws IOException {
    List<Trial> trials =
        Ran.trials(folder, "-e a=null,b=null -w write -o 1000 --precision 0.01% --max-repeats 3")
            .cleanTrials();
    assertThat(trials).extracting(Trial::contender).containsExactly("a", "b", "b", "a", "a", "b");
  }
}
