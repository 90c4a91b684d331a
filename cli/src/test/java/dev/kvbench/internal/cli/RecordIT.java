package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordIT {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final String LEDGER = "\"$0\" -cp \"$1\" " + Ledger.class.getName();

  @TempDir Path folder;

  @Test
  void eachJvmOfAScriptGetsATrace() throws Exception {
    Process record =
        record(
            LEDGER + " db; " + LEDGER + " db </dev/null",
            "--out=it's a, b.trace",
            "--sample=50%",
            "--sizes-only");
    try (var in = record.getOutputStream()) {
      in.write("one two three".getBytes(UTF_8));
    }

    assertThat(record.inputReader().lines())
        .containsExactly("one", "two", "three", "goodbye", "goodbye");
    assertThat(record.waitFor()).isEqualTo(5);
    assertThat(folder.resolve("err"))
        .content()
        .contains("-XX:TieredStopAtLevel=1 '-javaagent:", "but not your values")
        .containsPattern("Recorded 4 operations and 0 earlier rows in .*a, b.trace")
        .containsPattern("Recorded 1 operation and 2 earlier rows in .*a, b-2.trace")
        .endsWith("it'\\''s a, b.trace' -e tidesdb,lmdb,rocksdb\n");
    assertThat(Files.getPosixFilePermissions(folder.resolve("it's a, b.trace")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void aSignalReachesTheApplication() throws Exception {
    Process record = record("exec " + LEDGER + " db", "--out=app.trace");
    record.outputWriter().append("one\n").flush();
    assertThat(record.inputReader().readLine()).isEqualTo("one");

    new ProcessBuilder("sh", "-c", "kill -s TERM " + record.pid()).start();

    assertThat(record.inputReader().lines()).containsExactly("goodbye");
    assertThat(record.waitFor()).isEqualTo(128 + 15);
    assertThat(folder.resolve("err")).content().contains("Recorded 2 operations");
  }

  @Test
  void aKvStoreOnRocksDbIsRecordedOnce() throws Exception {
    assertThat(record(LEDGER + " db rocksdb", "--out=app.trace").waitFor()).isZero();
    assertThat(folder.resolve("err"))
        .content()
        .containsOnlyOnce("Recorded ")
        .contains("1 operation");
  }

  @Test
  void aCommandWithoutAStoreIsToldSo() {
    Ran ran = Ran.command(folder, "record --out", folder.resolve("a"), "sh", "-c", "exit 9");
    assertThat(ran.exitCode()).isEqualTo(9);
    assertThat(ran.err()).contains("nothing was recorded");
  }

  @Test
  void noFileIsOverwritten() {
    Path jar = folder.resolve("agent.jar");
    assertThat(Ran.command(folder, "record --write-agent", jar).exitCode()).isZero();
    Ran ran = Ran.command(folder, "record --out", jar, "--", "true");
    assertThat(ran.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(ran.err()).contains("exists already");
    assertThat(jar).isNotEmptyFile();
  }

  private Process record(String script, String... flags) throws IOException {
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder builder =
        new ProcessBuilder(JAVA, "-cp", classPath, Main.class.getName(), "record");
    builder.command().addAll(List.of(flags));
    builder.command().addAll(List.of("--", "sh", "-c", script, JAVA, classPath));
    builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
    return builder.directory(folder.toFile()).redirectError(folder.resolve("err").toFile()).start();
  }
}
