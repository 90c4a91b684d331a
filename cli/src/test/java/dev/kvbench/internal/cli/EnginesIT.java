package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code kvbench engines}, and plugins as their authors use them. */
class EnginesIT {
  private static final Path PLUGIN = Path.of("../src/native/plugin");

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void listsEveryEngineOrWhyItIsUnavailable() {
    assertThat(kvbench("engines")).isZero();
    assertThat(out.toString())
        .containsPattern("lmdb +0\\.9\\.\\d+ +buffered,process,fsync +statistics,snapshot-cursor")
        .containsPattern("plugin +unavailable: a plugin needs its library")
        .containsPattern("sled +(0\\.34\\.7 +buffered,process +native-merge|unavailable: not in)")
        .containsPattern("rocksdb .* native-merge,flush,compact,statistics,snapshot-cursor\\R")
        .contains("slatedb", "tidesdb");
  }

  @Test
  void theExamplePluginPassesAndLeavesNothingBehind() throws Exception {
    assertThat(check(example("", ""))).isZero();
    assertThat(out.toString()).containsPattern("mine: \\d\\d passed, 0 failed");
    assertThat(folder.resolve("stores")).isEmptyDirectory();
  }

  @Test
  void aCrashFailsItsCheckAndTheOthersStillRun() throws Exception {
    String library =
        example(
            "(kvb_slice){key->data, 0}",
            "(kvb_slice){key->data, (key->length == 13 ? abort() : (void)0, 0)}");

    assertThat(check(library)).isEqualTo(ExitCode.FAILURE);
    assertThat(out.toString())
        .containsPattern("FAIL  a delete removes.*\\R +the process died of SIGABRT")
        .contains("ok    a merge appends", " passed, 1 failed");
  }

  @Test
  void aMissingLibraryIsBadInputForACheckAndForARun() {
    assertThat(check("./libnone.so")).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(run("-e", "mine=plugin", "--set", "mine.library=./libnone.so"))
        .isEqualTo(ExitCode.BAD_INPUT);
    assertThat(err.toString().lines())
        .hasSize(2)
        .allMatch(line -> line.matches("kvbench: mine: .*libnone.so does not exist"));
  }

  @Test
  void allEnginesAndAPluginEndWithTheSameData() throws Exception {
    List<String> engines = new ArrayList<>(Engines.names());
    engines.removeAll(List.of("null", "faulty"));

    int exitCode =
        run("-e", String.join(",", engines), "--set", "plugin.library=" + example("", ""));

    assertThat(exitCode).as(err.toString()).isZero();
    List<Trial> trials = trials();
    assertThat(trials).hasSameSizeAs(engines).allMatch(trial -> trial.status() == Status.OK);
    assertThat(trials).extracting(Trial::data).containsOnly(trials.get(0).data());
  }

  @Test
  void theUsersOwnRequestThatCannotBeHonouredIsUnsupported() throws Exception {
    assertThat(run("-e", "lmdb,rocksdb", "--compression", "zstd")).isZero();
    assertThat(trials())
        .extracting(Trial::status)
        .containsExactlyInAnyOrder(Status.UNSUPPORTED, Status.OK);
  }

  @Test
  void anEngineThatSkipsUnchangedPutsIsWarnedOfWhereKeysRepeat() throws Exception {
    String library = example("durabilities=", "capabilities=skips-unchanged-puts\\ndurabilities=");
    int exitCode =
        run("-e", "mine=plugin", "--set", "mine.library=" + library, "-p", "random,zipfian");
    assertThat(exitCode).as(err.toString()).isZero();
    assertThat(trials())
        .filteredOn(trial -> trial.warnings().toString().contains("writes only the first"))
        .extracting(Trial::scenario)
        .containsExactly("mixed-zipfian");
  }

  @Test
  void aLeanJarSaysHowToGetAnEngineThatItLacks() {
    String message = Names.unknown("engine", "sled", List.of("lmdb")).getMessage();
    assertThat(LeftOut.explain(message)).startsWith("sled is not in this jar; './kvbench -e sled'");
  }

  private List<Trial> trials() throws IOException {
    return ResultsFile.read(folder.resolve("out/results.json")).trials();
  }

  /** Builds the example plugin with a passage replaced. */
  private String example(String passage, String replacement) throws Exception {
    String source = Files.readString(PLUGIN.resolve("example/sorted_log.c"));
    assertThat(source).contains(passage);
    Path file = Files.writeString(folder.resolve("mine.c"), source.replace(passage, replacement));
    String library = folder.resolve("libmine.so").toString();
    String include = "-I" + PLUGIN.resolve("include");
    ProcessBuilder cc =
        new ProcessBuilder("cc", "-shared", "-fPIC", include, "-o", library, file.toString());
    assertThat(cc.inheritIO().start().waitFor()).isZero();
    return library;
  }

  private int check(String library) {
    String stores = folder.resolve("stores").toString();
    return kvbench(
        "engines", "--check", "mine=plugin", "--set", "mine.library=" + library, "-d", stores);
  }

  private int run(String... contenders) {
    List<String> arguments = new ArrayList<>(List.of(contenders));
    arguments.addAll(List.of("-w", "mixed", "-o", "3001", "-t", "3", "-b", "50", "--repeats", "1"));
    arguments.addAll(List.of("-d", folder.toString(), "--out", folder.resolve("out").toString()));
    return kvbench(arguments.toArray(String[]::new));
  }

  private int kvbench(String... arguments) {
    return Main.execute(new PrintWriter(out), new PrintWriter(err), arguments);
  }
}
