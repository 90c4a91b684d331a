package dev.kvbench.agent.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.agent.internal.app.Container;
import dev.kvbench.agent.internal.app.Overloads;
import dev.kvbench.agent.internal.app.Tour;
import dev.kvbench.internal.trace.TraceReader;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rocksdb.RocksDB;

class AgentIT {
  private static final Path AGENT =
      Path.of("target/classes/dev/kvbench/agent/kvbench-agent.jar").toAbsolutePath();

  @TempDir Path folder;

  static Stream<Path> versions() throws Exception {
    return Stream.concat(Stream.of(home(RocksDB.class)), Files.list(Path.of("target/dependency")));
  }

  @ParameterizedTest
  @MethodSource("versions")
  void theTraceHoldsWhatTheApplicationDid(Path rocksdbjni) throws Exception {
    List<String> did = run("a, b.trace", rocksdbjni, Overloads.class, Tour.class);

    Transcript trace = new Transcript();
    try (InputStream in = Files.newInputStream(folder.resolve("a, b.trace"))) {
      TraceReader.read(in, trace);
    }
    assertThat(trace.lines).hasSizeGreaterThan(150).containsExactlyElementsOf(did);
    assertThat(trace.spaces).filteredOn(space -> space.store().endsWith("lives")).hasSize(2);
    assertThat(trace.options).anyMatch(text -> text.contains("[CFOptions \"other\"]"));
    assertThat(String.join("\n", trace.notes))
        .contains("comparator rocksdb.ReverseBytewiseComparator", "UInt64AddOperator", "TtlDB")
        .contains("--durability buffered", "--durability process", "--durability fsync")
        .contains("end of a prefix", "seeks again", "without locks")
        .containsPattern("RocksDB.flush\\D+2")
        .doesNotContain("leveldb.", "nullptr");
  }

  @Test
  void badOptionsLeaveTheApplicationAlone() throws Exception {
    assertThat(run("app.trace,tiem=5s", home(RocksDB.class), Tour.class)).isNotEmpty();
    assertThat(folder.resolve("err")).content().contains("not recording", "'tiem'");
    assertThat(folder.resolve("app.trace")).doesNotExist();
  }

  @Test
  void java8CanLoadTheClassThatSaysItIsTooOld() throws Exception {
    try (ZipFile jar = new ZipFile(AGENT.toFile())) {
      var premain = jar.getEntry("dev/kvbench/agent/internal/boot/Premain.class");
      assertThat(jar.getInputStream(premain).readNBytes(8)[7]).isEqualTo((byte) 52);
    }
  }

  /** Returns what the applications printed. The last one exits with 7. */
  private List<String> run(String options, Path rocksdbjni, Class<?>... mains) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + folder,
            "-javaagent:" + AGENT + "=" + options,
            "-cp",
            home(Container.class).toString(),
            Container.class.getName(),
            rocksdbjni.toAbsolutePath().toString());
    Stream.of(mains).forEach(main -> builder.command().add(main.getName()));
    Path err = folder.resolve("err");
    Process process = builder.directory(folder.toFile()).redirectError(err.toFile()).start();
    List<String> lines = process.inputReader().lines().toList();
    assertThat(process.waitFor()).as(Files.readString(err)).isEqualTo(7);
    return lines;
  }

  private static Path home(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
