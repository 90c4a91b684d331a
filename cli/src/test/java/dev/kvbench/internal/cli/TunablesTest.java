package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Engines;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.Tunable;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TunablesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb", "mvstore"})
  void anEngineTakesBothEndsOfWhatItDeclaresAndStaysAsDurable(String engine) {
    assertThat(Engines.tunables(engine)).isNotEmpty();
    for (boolean last : List.of(false, true)) {
      StoreOptions options = StoreOptions.defaults();
      for (Tunable option : Engines.tunables(engine)) {
        boolean huge =
            option.name().equals("block-cache-size") || option.name().equals("memtable-size");
        options =
            options.with(
                option.name(), option.values().get(last && !huge ? option.values().size() - 1 : 0));
      }
      try (KvStore store = KvStore.open(engine, folder.resolve("store-" + last), options)) {
        assertThat(store.settings())
            .containsEntry("durability", "process")
            .containsKeys(
                Engines.tunables(engine).stream().map(Tunable::name).toArray(String[]::new));
      }
    }
  }
}
