package dev.kvbench.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.jmh.Forks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.infra.ThreadParams;

class LoadedStoreTest {
  @TempDir Path folder;

  @BeforeEach
  void keepStoresInTheFolder() {
    System.setProperty(Forks.DB_PATH, folder.toString());
  }

  @AfterEach
  void nothingIsLeft() {
    System.clearProperty(Forks.DB_PATH);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "uniform, ''",
    "zipfian, key-size=20..40;value-size=50..150;values=json",
    "latest, key-format=ycsb",
    "random, load-pattern=seq",
    "benchtool-random, value-size=3",
    "parts, key-parts=user:count=50:size=8:popularity=zipfian/item:count=10:size=4"
  })
  void everyDrawnKeyIsThereWithItsValue(String pattern, String data) throws IOException {
    LoadedStore loaded = described(new LoadedStore(), pattern, data);
    loaded.engine = "rocksdb";
    loaded.set = "compression=none";
    loaded.openStore();
    Draws draws = draws(pattern, data, 1);
    Set<Long> seen = new HashSet<>();

    for (int i = 0; i < 2000; i++) {
      byte[] key = draws.nextKey();
      assertThat(key).isEqualTo(loaded.key(draws.index()));
      assertThat(loaded.store().get(key)).isEqualTo(draws.value());
      seen.add(draws.index());
    }

    assertThat(seen).hasSizeGreaterThan(100);
    assertThat(loaded.store().settings()).containsEntry("compression", "none");
    loaded.deleteStore();
  }

  @Test
  void aSubclassStoresItsOwnValues() throws IOException {
    LoadedStore loaded =
        new LoadedStore() {
          @Override
          protected void fill(KvStore store) {
            for (long i = 0; i < size(); i++) {
              store.put(key(i), new byte[] {(byte) i});
            }
          }
        };
    described(loaded, "seq", "").engine = "rocksdb";
    loaded.openStore();

    assertThat(loaded.store().get(draws("seq", "", 1).nextKey())).containsExactly(250);
    assertThat(loaded.store().get(draws("seq", "", 0).nextKey())).containsExactly(0);
    loaded.deleteStore();
  }

  @ParameterizedTest
  @CsvSource({
    "rocksbd, uniform, '', rocksdb",
    "rocksdb, zipfain, '', zipfian",
    "rocksdb, uniform, value-sise=1, value-size",
    "rocksdb, uniform, threads=2, threads=2"
  })
  void badParametersAreNamed(String engine, String pattern, String data, String cause) {
    LoadedStore loaded = described(new LoadedStore(), pattern, data);
    loaded.engine = engine;

    assertThatIllegalArgumentException().isThrownBy(loaded::openStore).withMessageContaining(cause);
  }

  private static Draws draws(String pattern, String data, int thread) {
    Draws draws = described(new Draws(), pattern, data);
    draws.startDrawing(new ThreadParams(thread, 2, 0, 1, 0, 1, thread, 2, thread, 2));
    return draws;
  }

  private static <T extends DataParameters> T described(T state, String pattern, String data) {
    state.keys = "500";
    state.pattern = pattern;
    state.data = data;
    return state;
  }
}
