package dev.kvbench.engine.tidesdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.api.Engines;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.NativeLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TidesOptionsTest {
  private static final byte[] KEY = "key".getBytes(UTF_8);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "num_flush_threads, 5, background-threads, 7",
    "NUM-COMPACTION-THREADS, 1, num_compaction_threads, 1",
    "memtable_l0_queue_stall_threshold, 10, memtable_l0_queue_stall_threshold, 10",
    "memtable_write_buffer_size, 2MiB, memtable-size, 2097152",
    "memtable_sync_mode, TDB_SYNC_NONE, durability, buffered",
    "memtable_skip_list_probability, 0.1, memtable_skip_list_probability, 0.1",
    "value_separation_threshold, 512, value-separation, 512",
    "keep_values_inline, yes, value-separation, off",
    "default_isolation_level, 3, default_isolation_level, snapshot",
    "default_isolation_level, read_uncommitted, default_isolation_level, read-uncommitted",
    "txn_timeout_seconds, 600, txn_timeout_seconds, 600",
    "encoding_pipeline, lz4_fast+zstd, compression, 'lz4-fast,zstd'"
  })
  void anOwnOptionWinsAndIsReported(String name, String value, String setting, String expected) {
    try (KvStore store = open(name, value)) {
      assertThat(store.settings()).containsEntry(setting, expected);
      store.put(KEY, KEY);
      store.flush();
      assertThat(store.get(KEY)).isEqualTo(KEY);
    }
  }

  @Test
  void theGlueKnowsEveryField() {
    Library library = Library.load(null);
    long store = library.glue().kvb_store_new(library.address());
    for (Field field : Field.values()) {
      library.glue().kvb_set(store, field.key(), 3);
      assertThat(library.glue().kvb_setting(store, field.key())).as(field.key()).isEqualTo(3);
    }
    library.glue().kvb_store_close(store);
  }

  @ParameterizedTest
  @CsvSource({
    "num_flush_thread, 1, did you mean 'num_flush_threads'",
    "memtable-sise, 1, did you mean 'memtable-size'",
    "num_flush_threads, many, num_flush_threads must be a count",
    "bloom_fpr, 2, bloom-fpr must be from",
    "log_level, loud, choose from none",
    "encoding_pipeline, snappy, built without snappy",
    "library, missing.so, is not a file"
  })
  void aBadOptionIsRefused(String name, String value, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(name, value))
        .withMessageContaining(message);
  }

  @Test
  void reopeningAppliesTheNewCodec() {
    byte[] zeros = new byte[500];
    long[] flushed = new long[2];
    for (int round = 0; round < 2; round++) {
      try (KvStore store = open("compression", round == 0 ? "none" : "zstd")) {
        for (int i = 1; i <= 200; i++) {
          store.put(Arrays.copyOf(KEY, i), zeros);
        }
        store.flush();
        flushed[round] = store.statistics().get("flushBytes");
      }
    }
    assertThat(flushed[1]).isPositive().isLessThan(flushed[0] / 2);
  }

  @Test
  void anotherBuildRunsAndClaimsOnlyWhatIsKnownOfItsVersion() throws IOException {
    Path copy = Files.copy(Library.load(null).file(), folder.resolve("copy.so"));
    Path rebuilt = Files.copy(copy, folder.resolve("rebuilt.so"));
    Files.write(rebuilt, KEY, StandardOpenOption.APPEND);
    Path named = Files.copy(rebuilt, folder.resolve("libtidesdb.so.10.3.0"));

    assertThat(version(copy)).isEqualTo("10.2.1");
    assertThat(version(rebuilt)).startsWith("10.x (build ");
    assertThat(version(named)).startsWith("10.3.0 (by its file name");
    try (KvStore store = open("library", rebuilt.toString())) {
      store.put(KEY, KEY);
      assertThat(store.get(KEY)).isEqualTo(KEY);
      assertThat(Files.readString(Path.of("/proc/self/maps"))).contains("rebuilt.so");
    }
  }

  @Test
  void aFileThatIsNotTidesDb10IsRefusedWithTheReason() throws IOException {
    Path other = NativeLibraries.unpack(Library.class, "libkvbench_tidesdb.so");
    Path text = Files.writeString(folder.resolve("text.so"), "not a library\n".repeat(100));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> version(other))
        .withMessageContaining("not TidesDB 10");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> version(text))
        .withMessageContaining("ELF");
  }

  private static String version(Path library) {
    return Engines.describe("tidesdb", StoreOptions.defaults().with("library", library.toString()))
        .version();
  }

  private KvStore open(String name, String value) {
    return KvStore.open(
        "tidesdb", folder.resolve("store"), StoreOptions.defaults().with(name, value));
  }
}
