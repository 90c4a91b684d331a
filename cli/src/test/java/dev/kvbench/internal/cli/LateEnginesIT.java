package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which commands make a jar without sled and SlateDB ask {@code ./kvbench} for them. */
class LateEnginesIT {
  private static final String LEAN =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .filter(entry -> !entry.matches(".*/engine-(sled|slatedb)/.*"))
          .collect(Collectors.joining(File.pathSeparator));

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.setPosixFilePermissions(
        Files.writeString(
            folder.resolve("launcher"),
            "#!/bin/sh\necho \"add $KVBENCH_ADD_ENGINE: $*\"\nexit 7\n"),
        PosixFilePermissions.fromString("rwx------"));
    Files.writeString(
        folder.resolve("mine.yaml"),
        "# not slatedb\nengines: [sled]\nscenarios: [{workload: read}]\n");
    Files.writeString(
        Files.createDirectory(folder.resolve("earlier")).resolve("results.json"),
        "{\"format\": 1, \"run\": {\"command\": [\"-e\", \"slatedb\"]}, \"trials\": []}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run -eSled                       | sled
          --engine=tidesdb,a=slatedb -t 2  | slatedb
          --suite slatedb-rocksdb          | slatedb
          --suite mine.yaml                | sled
          engines --check sled             | sled
          jmh --engine-path . -p engine=lmdb,slatedb | slatedb
          """)
  void theLauncherGetsTheEngineAndTheCommand(String words, String engine) throws Exception {
    Ran ran = run(words, Map.of());
    assertThat(ran.out()).endsWith("add " + engine + ": " + words + "\n");
    assertThat(ran.exitCode()).isEqualTo(7);
  }

  @Test
  void aResumedRunNeedsTheEnginesThatItBeganWith() throws Exception {
    assertThat(run("--resume --out earlier", Map.of()).out())
        .endsWith("add slatedb: -e slatedb --resume --out earlier\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-e sled=rocksdb --out slatedb --dry-run",
        "--suite slatedb-rocksdb -e tidesdb,rocksdb --scale 0.01 --dry-run",
        "suites slatedb-rocksdb"
      })
  void aNameAloneBuildsNothing(String words) throws Exception {
    Ran ran = run(words, Map.of());
    assertThat(ran.exitCode()).as(ran.out()).isZero();
  }

  @Test
  void aBuildThatDidNotBringTheEngineIsNotTriedAgain() throws Exception {
    Ran ran = run("-e sled", Map.of("KVBENCH_ADD_ENGINE", "sled"));
    assertThat(ran.out()).contains("sled is not in this jar");
    assertThat(ran.exitCode()).isEqualTo(2);
  }

  private Ran run(String words, Map<String, String> variables)
      throws IOException, InterruptedException {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Dkvbench.launcher=" + folder.resolve("launcher"),
            "-cp",
            LEAN,
            Main.class.getName());
    java.command().addAll(List.of(words.split(" ", -1)));
    java.environment().putAll(variables);
    Process process = java.directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ran(process.waitFor(), output, "", folder);
  }
}
