package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** {@code kvbench engines}, and plugins as their authors use them. */
@ExtendWith(QuickChildren.class)
class EnginesIT {
  private static final Path PLUGIN = Path.of("../src/native/plugin");

  @TempDir Path folder;

  @Test
  void listsEveryEngineOrWhyItIsUnavailable() {
    Ran ran = Ran.command(folder, "engines");
    assertThat(ran.exitCode()).isZero();
    assertThat(ran.out())
        .containsPattern("lmdb +0\\.9\\.\\d+ +buffered,process,fsync +statistics,snapshot-cursor")
        .containsPattern("plugin +unavailable: a plugin needs its library")
        .containsPattern("sled +(0\\.34\\.7 +buffered,process +native-merge|unavailable: not in)")
        .containsPattern("rocksdb .* native-merge,flush,compact,statistics,snapshot-cursor\\R")
        .containsPattern("engine +multi-get +bounded-cursor .* backup\\R")
        .containsPattern("lmdb( +(native|emulated|unsupported)){7}\\R")
        .contains("slatedb", "tidesdb");
  }

  @Test
  void theExamplePluginPassesAndLeavesNothingBehind() throws Exception {
    // The plugin's own tests hold it to every rule.
    Ran ran = check(example("", ""), "seek,statistics");
    assertThat(ran.exitCode()).isZero();
    assertThat(ran.out())
        .contains("ok    a seek lands", "ok    random seeks")
        .containsPattern("skip  statistics are kept\\R +plugin does not declare statistics")
        .containsPattern("mine: \\d passed, 0 failed, \\d skipped")
        .doesNotContain("merge");
    assertThat(folder.resolve("stores")).isEmptyDirectory();
  }

  @Test
  void aCrashFailsItsCheckAndTheOthersStillRun() throws Exception {
    String library =
        example(
            "(kvb_slice){key->data, 0}",
            "(kvb_slice){key->data, (key->length == 13 ? abort() : (void)0, 0)}");

    Ran ran = check(library, "a get returns,a delete removes,a merge appends");
    assertThat(ran.exitCode()).isEqualTo(ExitCode.FAILURE);
    assertThat(ran.out())
        .containsPattern("FAIL  a delete removes.*\\R +the process died of SIGABRT")
        .contains("ok    a merge appends", "2 passed, 1 failed");
  }

  @Test
  void aMissingLibraryIsBadInputForACheckAndForARun() {
    for (Ran ran :
        List.of(
            check("./libnone.so", "seek"), run("-e mine=plugin --set mine.library=./libnone.so"))) {
      assertThat(ran.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
      assertThat(ran.err()).matches("kvbench: mine: .*libnone.so does not exist\\R");
    }
  }

  @Test
  void allEnginesAndAPluginEndWithTheSameData() throws Exception {
    List<String> engines = new ArrayList<>(Engines.names());
    engines.removeAll(List.of("null", "faulty", "dial"));
    List<Trial> trials =
        run("-e", String.join(",", engines), "--set", "plugin.library=" + example("", ""))
            .cleanTrials();
    assertThat(trials).hasSameSizeAs(engines);
    assertThat(trials).extracting(Trial::data).containsOnly(trials.get(0).data());
  }

  @Test
  void theUsersOwnRequestThatCannotBeHonouredIsUnsupported() throws Exception {
    Ran ran = run("-e lmdb,rocksdb --compression zstd");
    assertThat(ran.exitCode()).isZero();
    assertThat(ran.results().trials())
        .extracting(Trial::status)
        .containsExactlyInAnyOrder(Status.UNSUPPORTED, Status.OK);
  }

  @Test
  void anEngineThatSkipsUnchangedPutsNeedsNoWarning() throws Exception {
    String library = example("durabilities=", "capabilities=skips-unchanged-puts\\ndurabilities=");
    assertThat(run("-e mine=plugin -p zipfian --set", "mine.library=" + library).cleanTrials())
        .singleElement()
        .satisfies(
            trial -> assertThat(trial.warnings()).noneMatch(each -> each.contains("flatters")));
  }

  @Test
  void aLeanJarSaysHowToGetAnEngineThatItLacks() {
    String message = Names.unknown("engine", "sled", List.of("lmdb")).getMessage();
    assertThat(LeftOut.explain(message)).startsWith("sled is not in this jar; './kvbench -e sled'");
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

  private Ran check(String library, String only) {
    return Ran.command(
        folder,
        "engines --check mine=plugin --set",
        "mine.library=" + library,
        "--only",
        only,
        "-d",
        folder.resolve("stores"));
  }

  private Ran run(String words, Object... more) {
    return Ran.trials(folder, "-w mixed -o 3001 -t 3 -b 50 " + words, more);
  }
}
