package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadsTest {
  @TempDir Path folder;

  private Setup setup(String pairs, long seed) {
    return new Setup(
        new StoreSpec("rocksdb", Map.of(), Set.of()),
        ScenarioBuilder.of("keys=100 operations=100 " + pairs),
        seed,
        folder.resolve("trial").toString(),
        folder.toString());
  }

  private Loads keeping(Setup setup, boolean lasting) throws IOException {
    Loads loads = new Loads(folder.resolve("loads"));
    Path file = Files.createDirectories(setup.directory()).resolve("rows");
    Files.writeString(file, "loaded");
    try (RandomAccessFile map = new RandomAccessFile(file + ".map", "rw")) {
      map.setLength(64 << 20);
    }
    assertThat(loads.keep(setup, lasting)).isTrue();
    assertThat(file).hasContent("loaded");
    Files.writeString(file, "changed");
    StoreFiles.delete(Path.of(setup.folder()));
    return loads;
  }

  @Test
  void aLaterTrialGetsTheStoreAsItWasLoadedWithItsHoles() throws IOException {
    Setup later = setup("workload=delete", 1);
    assertThat(keeping(setup("workload=read", 1), false).restore(later)).isTrue();
    assertThat(later.directory().resolve("rows")).hasContent("loaded");
    assertThat(StoreFiles.allocatedBytes(later.directory())).isLessThan(1 << 20);
  }

  @ParameterizedTest
  @CsvSource({
    "workload=read, 2",
    "workload=read value-size=9, 1",
    "workload=read load-pattern=seq, 1",
    "workload=read prepare=compact, 1",
    "workload=read threads=99, 1"
  })
  void anotherLoadIsNotServed(String pairs, long seed) throws IOException {
    assertThat(keeping(setup("workload=read", 1), true).restore(setup(pairs, seed))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void onlyALastingLoadOutlivesTheNeedForRoom(boolean lasting) throws IOException {
    Setup setup = setup("workload=read", 1);
    Loads loads = keeping(setup, lasting);
    loads.trimTo(0);
    assertThat(loads.restore(setup)).isEqualTo(lasting);
  }

  @Test
  void aStoreWithAFolderElsewhereIsNotKept() throws IOException {
    Setup setup = setup("workload=read", 1);
    new StoreSpec("rocksdb", Map.of("wal_dir", folder.resolve("log").toString()), Set.of())
        .open(setup.directory())
        .close();
    assertThat(new Loads(folder.resolve("loads")).keep(setup, true)).isFalse();
    assertThat(setup.directory()).isNotEmptyDirectory();
  }
}
