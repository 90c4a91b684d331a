package dev.kvbench.engine.rocksdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RocksOptionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "max_background_jobs, 8, background-threads, 8",
    "Max-Write-Buffer-Number, 3, max_write_buffer_number, 3",
    "write_buffer_size, 2MiB, memtable-size, 2097152",
    "max_open_files, 1e3, max_open_files, 1000",
    "wal_ttl_seconds, 5, WAL_ttl_seconds, 5",
    "block_size, 16k, block_size, 16384",
    "enable_blob_files, no, value-separation, off",
    "compaction_style, kCompactionStyleUniversal, compaction_style, kCompactionStyleUniversal",
    "disable_auto_compactions, true, disable_auto_compactions, true",
    "filter_policy, ribbonfilter:10, bloom-fpr, n/a",
    "block-cache-size, 0, block-cache-size, 0",
    "native-glue, off, native-glue, false",
    "native-glue, on, native-glue, true"
  })
  void anOwnOptionWinsAndIsReported(String name, String value, String setting, String expected) {
    try (KvStore store = open(name, value)) {
      assertThat(store.settings()).containsEntry(setting, expected);
      for (byte i = 0; i < 5; i++) {
        store.merge(new byte[] {1}, new byte[] {i});
        store.settle();
      }
      assertThat(store.get(new byte[] {1})).containsExactly(0, 1, 2, 3, 4);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "max_backgrund_jobs, 1, did you mean 'max_background_jobs'",
    "max_background_jobs, 4x, max_background_jobs must be a count",
    "max_background_jobs, 1e12, as the value of max_background_jobs",
    "compaction_style, tidy, as the value of compaction_style",
    "compaction_pri, kByCompensatedSize;num_levels=2, as the value of compaction_pri",
    "comparator, rocksdb.ReverseBytewiseComparator, cannot be set",
    "inplace_update_support, true, concurrent",
    "library, missing.jar, a rocksdbjni jar that exists"
  })
  void aBadOptionIsRefused(String name, String value, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(name, value))
        .withMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void aPrefixExtractorHidesNoRowFromASeek(String glue) {
    StoreOptions options =
        StoreOptions.defaults().with("prefix_extractor", "fixed:1").with("native-glue", glue);
    try (KvStore store = KvStore.open("rocksdb", folder, options)) {
      store.put(new byte[] {1, 1}, new byte[0]);
      store.put(new byte[] {3, 1}, new byte[0]);
      store.flush();
      try (Cursor cursor = store.cursor()) {
        assertThat(cursor.seek(new byte[] {2, 1})).isTrue();
        assertThat(cursor.key()).containsExactly(3, 1);
      }
    }
  }

  @Test
  void theCacheHasTheSizeThatWasAskedFor() throws IOException {
    open("block-cache-size", "5MiB").close();
    assertThat(Files.readString(folder.resolve("store/LOG"))).contains("capacity : 5242880");
  }

  @Test
  void cacheHitsAreCountedOnRequestAndOtherwiseUnknown() {
    byte[] key = {1};
    try (KvStore store = open("statistics", "off")) {
      store.put(key, key);
      store.flush();
      assertThat(store.statistics()).containsKey("stallMicros").doesNotContainKey("cacheHits");
    }
    try (KvStore store = open("statistics", "on")) {
      for (int i = 0; i < 5; i++) {
        store.get(key);
      }
      assertThat(store.statistics())
          .containsEntry("cacheHits", 4L)
          .containsEntry("cacheMisses", 1L);
    }
  }

  @Test
  void aJarThatIsNotTheOneLoadedIsRefused() throws IOException {
    String jar = Files.createFile(folder.resolve("other.jar")).toString();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> open("library", jar))
        .withMessageContaining("first on the class path");
  }

  private KvStore open(String name, String value) {
    return KvStore.open(
        "rocksdb", folder.resolve("store"), StoreOptions.defaults().with(name, value));
  }
}
