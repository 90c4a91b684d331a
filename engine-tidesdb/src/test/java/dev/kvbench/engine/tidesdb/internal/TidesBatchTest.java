package dev.kvbench.engine.tidesdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Packed;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A long batch crosses in parts, and starts again if its end does not allow that. */
class TidesBatchTest {
  private static final StoreOptions BUFFERED =
      StoreOptions.defaults().with("durability", "buffered");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"delete", "merge", "long put"})
  void aLongBatchIsWrittenWholeWhateverItEndsWith(String last) {
    Batch batch = new Batch();
    for (int i = 0; i < 1000; i++) {
      batch.put(bytes("key" + i), bytes("value" + i));
    }
    String expected =
        switch (last) {
          case "delete" -> {
            batch.delete(bytes("key0"));
            yield null;
          }
          case "merge" -> {
            batch.merge(bytes("key0"), bytes("+"));
            yield "value0+";
          }
          default -> {
            batch.put(bytes("key0"), bytes("x".repeat(5000)));
            yield "x".repeat(5000);
          }
        };
    try (KvStore store = KvStore.open("tidesdb", folder, BUFFERED)) {
      store.write(batch);

      assertThat(store.get(bytes("key0"))).isEqualTo(expected == null ? null : bytes(expected));
      for (int i = 1; i < 1000; i++) {
        assertThat(store.get(bytes("key" + i))).isEqualTo(bytes("value" + i));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 1000})
  void aWriteOfAnUnknownKindFailsItsWholeBatch(int writes) {
    int size = Packed.WRITE_HEADER + 1;
    byte[] packed = new byte[writes * size];
    for (int at = 0; at < packed.length; at += size) {
      Packed.putInt(packed, at + 1, 1);
    }
    packed[packed.length - size] = 77;
    EngineStore store = new TidesEngine().open(folder, BUFFERED);
    EngineSession session = store.session();
    try {
      assertThatExceptionOfType(KvException.class)
          .isThrownBy(() -> session.write(packed, packed.length, writes))
          .withMessageContaining("unknown kind");
      session.delete(Bytes.of(bytes("another")));
      assertThat(session.get(Bytes.of(new byte[1]), new Bytes())).isFalse();
    } finally {
      session.close();
      store.close();
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
