package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.internal.NativeLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rocksdb.util.Environment;

class LoadingIT {
  private static final String TIDESDB_WORKS = "tidesdb 10.2.1 read 2 rows";
  private static final String ROCKSDB_WORKS = "rocksdb 11.8.1 read 2 rows";
  private static final String OURS = "META-INF/native/" + NativeLibraries.platform() + "/";

  @TempDir Path folder;

  @Test
  void manyJvmsStartingAtOnceShareOneCopyOfEachLibrary() throws Exception {
    List<Child> children = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      children.add(visit("child" + i, List.of(), "tidesdb", "rocksdb"));
    }
    for (Child child : children) {
      assertThat(child.output()).contains(TIDESDB_WORKS, ROCKSDB_WORKS, "native-glue=true");
    }
    try (Stream<Path> files = Files.walk(folder.resolve("native"))) {
      assertThat(files.filter(Files::isRegularFile))
          .hasSize(4)
          .allMatch(file -> file.toString().endsWith(".so"));
    }
  }

  @Test
  void aBrokenTidesDbIsNamedAndRocksDbWorksEvenWithoutItsGlue() throws Exception {
    List<String> broken = broken(OURS + "libtidesdb.so", OURS + "libkvbench_rocksdb.so");
    assertThat(visit("child", broken, "tidesdb", "rocksdb").output())
        .containsPattern("tidesdb failed: cannot load .*libtidesdb.so: invalid ELF header")
        .contains(ROCKSDB_WORKS, "native-glue=false", "scans are slower");
  }

  @Test
  void aBrokenRocksDbIsNamedEachTimeAndTidesDbWorks() throws Exception {
    List<String> broken = broken(Environment.getJniLibraryFileName("rocksdb"));
    assertThat(visit("child", broken, "rocksdb", "rocksdb", "tidesdb").output())
        .containsPattern("(rocksdb failed: cannot load rocksdb: .*invalid ELF header(?s:.*)){2}")
        .contains(TIDESDB_WORKS);
  }

  @Test
  void aFolderThatCannotBeMadeIsNamedWithTheWayOut() throws Exception {
    Files.createFile(folder.resolve("native"));
    assertThat(visit("child", List.of(), "tidesdb").output())
        .contains("tidesdb failed: cannot unpack", "-Dkvbench.native.dir");
  }

  @Test
  void anOlderRocksDbFirstOnTheClassPathIsTheOneUsed() throws Exception {
    String jar = Path.of("target/dependency/rocksdbjni-9.10.0.jar").toRealPath().toString();
    assertThat(visit("child", List.of(jar), "rocksdb=" + jar).output())
        .contains("rocksdb 9.10.0 read 2 rows", "native-glue=true", "max_write_buffer_number=3");
  }

  /** Returns a class path that hides the named resources behind files that are no libraries. */
  private List<String> broken(String... resources) throws IOException {
    Path root = folder.resolve("broken");
    for (String resource : resources) {
      Files.createDirectories(root.resolve(resource).getParent());
      Files.writeString(root.resolve(resource), "not a library\n".repeat(100));
    }
    return List.of(root.toString());
  }

  private Child visit(String name, List<String> first, String... engines) throws IOException {
    List<String> flags = List.of("-Dkvbench.native.dir=" + folder.resolve("native"));
    return Child.start(folder.resolve(name), first, flags, Visit.class, engines);
  }
}
