package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Packed;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Goes to the engines directly, since a {@link Batch} cannot hold such a write. */
class UnknownWriteTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({"tidesdb,", "rocksdb, true", "rocksdb, false", "lmdb,"})
  void aBatchWithAnUnknownKindOfWriteFailsWhole(String name, String glue) {
    Engine engine =
        ServiceLoader.load(Engine.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    StoreOptions options = StoreOptions.defaults();
    options = glue == null ? options : options.with("native-glue", glue);
    engine.describe(options);
    EngineStore store = engine.open(directory, options);
    EngineSession session = store.session();
    try {
      byte[] packed = {Packed.PUT, 1, 0, 0, 0, 0, 0, 0, 0, 'a', 3, 1, 0, 0, 0, 0, 0, 0, 0, 'b'};
      assertThatThrownBy(() -> session.write(packed, packed.length, 2))
          .isInstanceOfAny(KvException.class, IllegalArgumentException.class);
      assertThat(session.get(Bytes.of(new byte[] {'a'}), new Bytes())).isFalse();
    } finally {
      session.close();
      store.close();
    }
  }
}
