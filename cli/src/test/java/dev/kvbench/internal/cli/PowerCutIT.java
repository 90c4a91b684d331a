package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Needs root, so only {@code ./check --power} runs it. */
@EnabledIfSystemProperty(named = "power", matches = "true")
class PowerCutIT {
  @TempDir Path folder;

  private Ran cut(String words) {
    return Ran.command(folder, "crash-test --power-cut --kills 2 " + words + " -d", folder);
  }

  @Test
  void anEngineThatIgnoresFsyncFailsThoughItSurvivesAKill() {
    String liar = "-e faulty --set faulty.fault=ignores-fsync --durability fsync";
    Ran ran = cut(liar);
    assertThat(ran.out()).as(ran.err()).contains("BREAKS its class");
    assertThat(ran.exitCode()).isEqualTo(1);
    assertThat(Ran.command(folder, "crash-test --kills 2 " + liar + " -d", folder).exitCode())
        .isZero();
  }

  @Test
  void theSameEngineWithFsyncPasses() {
    Ran ran = cut("-e faulty --set faulty.fault=none");
    assertThat(ran.out())
        .as(ran.err())
        .containsPattern("faulty +fsync +2 +[1-9][\\d,]* +0 +0 .*keeps its class");
    assertThat(ran.exitCode()).isZero();
  }

  @Test
  void aWeakerClassMayLoseWrites() {
    Ran ran = cut("-e rocksdb --durability process");
    assertThat(ran.out())
        .as(ran.err())
        .contains("loses writes, as its class allows; opens undamaged");
    assertThat(ran.exitCode()).isZero();
  }

  @Test
  void aStoreThatDoesNotOpenIsCountedAndTheTestGoesOn() {
    String fragile = "-e faulty --set faulty.fault=opens-once --durability ";
    Ran weak = cut(fragile + "process");
    assertThat(weak.out()).as(weak.err()).contains("DAMAGED by 2 of 2 cuts", "opens only once");
    assertThat(weak.exitCode()).isZero();
    assertThat(cut(fragile + "fsync").exitCode()).isEqualTo(1);
  }

  @Test
  void refusesFilesOutsideTheImage() {
    Ran ran = cut("-e rocksdb --set rocksdb.wal_dir=" + folder.resolve("wal"));
    assertThat(ran.err()).contains("leave out rocksdb.wal_dir");
    assertThat(ran.exitCode()).isEqualTo(2);
  }

  @Test
  void saysWhenRootMayNotMount() throws Exception {
    Process command = start("setpriv", "--bounding-set=-sys_admin");
    assertThat(new String(command.getInputStream().readAllBytes(), UTF_8))
        .contains("cannot mount its image");
    assertThat(command.waitFor()).isEqualTo(2);
  }

  @Test
  void itsMountIsPrivateAndDoesNotOutliveKill9() throws Exception {
    Process command = start();
    try {
      await(() -> loopDevices() > 0 && command.descendants().anyMatch(PowerCutIT::isJava));
      assertThat(Files.readString(Path.of("/proc/self/mountinfo")))
          .doesNotContain(folder.toString());
    } finally {
      command.destroyForcibly().waitFor();
    }
  }

  @AfterEach
  void nothingIsLeft() throws Exception {
    await(() -> loopDevices() == 0 && folder.toFile().list().length == 0);
  }

  private static boolean isJava(ProcessHandle process) {
    return process.info().command().orElse("").endsWith("/java");
  }

  private Process start(String... before) throws IOException {
    List<String> words = new ArrayList<>(List.of(before));
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    words.addAll(List.of("crash-test", "--power-cut", "-e", "rocksdb", "-d", folder.toString()));
    return new ProcessBuilder(words).redirectErrorStream(true).start();
  }

  private long loopDevices() throws IOException {
    Process losetup = new ProcessBuilder("losetup", "--list", "--output", "BACK-FILE").start();
    try (Stream<String> files = losetup.inputReader(UTF_8).lines()) {
      return files.filter(file -> file.startsWith(folder.toString())).count();
    }
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
    while (!condition.call()) {
      assertThat(System.nanoTime()).as("the wait for a minute").isLessThan(deadline);
      Thread.sleep(50);
    }
  }
}
