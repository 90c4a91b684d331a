package dev.kvbench.engine.slatedb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Compression;
import dev.kvbench.api.Durability;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Left to itself, SlateDB runs a failed flush or compaction again for ever. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SlateDbFailureTest {
  private static final StoreOptions PLAIN =
      StoreOptions.defaults().withCompression(Compression.NONE);
  private static final byte[] KEY = {1};

  @TempDir Path folder;

  /** A table of more than 10 MiB is written in parts. */
  @ParameterizedTest
  @ValueSource(ints = {1, 11 << 20})
  void aTableThatCannotBeWrittenEndsTheStoreWithItsCauseAndLosesNothing(int bytes)
      throws IOException {
    Path obstacle = folder.resolve("db/compacted");
    try (KvStore store = KvStore.open("slatedb", folder, PLAIN)) {
      store.put(KEY, new byte[bytes]);
      Files.createFile(obstacle);

      assertThatThrownBy(store::flush).hasMessageContaining("Not a directory");
      assertThatThrownBy(() -> store.put(KEY, KEY))
          .isInstanceOf(KvException.class)
          .hasMessageContaining("a write to its folder failed");
    }
    Files.delete(obstacle);
    try (KvStore store = KvStore.open("slatedb", folder, PLAIN)) {
      assertThat(store.get(KEY)).hasSize(bytes);
    }
  }

  @Test
  void aCompactionThatCannotReadItsTableEndsTheStoreWithItsCause() throws IOException {
    try (KvStore store = KvStore.open("slatedb", folder, PLAIN)) {
      store.put(KEY, new byte[1000]);
      store.flush();
    }
    try (Stream<Path> tables = Files.list(folder.resolve("db/compacted"))) {
      Path table = tables.findFirst().orElseThrow();
      byte[] bytes = Files.readAllBytes(table);
      bytes[100] ^= 1;
      Files.write(table, bytes);
    }
    try (KvStore store = KvStore.open("slatedb", folder, PLAIN)) {
      assertThatThrownBy(store::compact).hasMessageContaining("ChecksumMismatch");
    }
  }

  @Test
  void aCloseThatCannotSaveBufferedWritesSaysSo() throws IOException {
    KvStore store = KvStore.open("slatedb", folder, PLAIN.withDurability(Durability.BUFFERED));
    Files.move(folder.resolve("db/wal"), folder.resolve("elsewhere"));
    Files.createFile(folder.resolve("db/wal"));
    store.put(KEY, KEY);

    assertThatThrownBy(store::flush).isInstanceOf(KvException.class);
    assertThatThrownBy(store::close)
        .hasMessageContainingAll("may not have been saved", "Not a directory");
  }
}
