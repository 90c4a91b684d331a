package dev.kvbench.engine.rocksdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Cursor;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rocksdb.RocksDBException;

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
    "block_cache, 5MiB, block-cache-size, 5242880",
    "compression, kZSTD, compression, zstd",
    "compression, kLZ4Compression, compression, lz4",
    "compression_per_level, kNoCompression:kLZ4Compression, compression, none+lz4",
    "compaction_filter, nullptr, compression, lz4",
    "max_manifest_file_size, 18446744073709551615, max_manifest_file_size, 18446744073709551615",
    "block_based_table_factory, {block_size=16384}, block_size, 16384",
    "block_based_table_factory, {block_size=16384;checksum=kCRC32c}, bloom-filters, true",
    "block_based_table_factory.block_size, 8k, block_size, 8192",
    "blob_cache, 1MiB, blob_cache, 1048576",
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
    "compaction_filter, MyFilter, cannot be set",
    "max_manifest_file_size, 18446744073709551616, must be at most",
    "block_based_table_factory, {blok_size=1}, did you mean 'block_size'",
    "block_based_table_factory, {num_levels=2}, as the value of block_based_table_factory",
    "compression_opts, {levle=3}, did you mean 'level'",
    "compression, kZlibCompression, compression_per_level=kZlibCompression",
    "prefix_extractor, MyTransform, as the value of prefix_extractor",
    "memtable_factory, MyTable, as the value of memtable_factory",
    "table_properties_collectors, {id=Mine}, as the value of table_properties_collectors",
    "block-cache-type, fifo, 'choose from hyper-clock, lru'",
    "options-file-family, users, needs an options-file",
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

  @ParameterizedTest
  @CsvSource({
    "native-glue, on, hyper-clock, AutoHyperClockCache",
    "native-glue, off, hyper-clock, AutoHyperClockCache",
    "max_auto_readahead_size, 1MiB, hyper-clock, AutoHyperClockCache",
    "block-cache-type, lru, lru, LRUCache",
    "block_cache, {capacity=5M;num_shard_bits=2}, lru, LRUCache"
  })
  void theCacheIsRocksDbsDefaultUnlessAnotherIsChosen(
      String name, String value, String type, String made) throws IOException {
    StoreOptions options = StoreOptions.defaults().withBlockCacheBytes(5 << 20).with(name, value);
    try (KvStore store = KvStore.open("rocksdb", folder, options)) {
      assertThat(store.settings()).containsEntry("block-cache-type", type);
    }
    assertThat(Files.readString(folder.resolve("LOG")))
        .contains("block_cache_name: " + made, "capacity : 5242880");
  }

  @Test
  void theGlueChangesNoOption() throws IOException, RocksDBException {
    open("native-glue", "on").close();
    Map<String, Option> glued = OptionsFile.read(folder.resolve("store"));
    open("native-glue", "off").close();
    // rocksdbjni has a default of its own for this one, which only another index search heeds.
    glued.remove("uniform_cv_threshold");
    // This one comes with transactions, which are off by default without the glue.
    glued.remove("max_write_buffer_size_to_maintain");
    assertThat(OptionsFile.read(folder.resolve("store"))).containsAllEntriesOf(glued);
  }

  @Test
  void withoutTheGlueAnOptionForTablesCostsTheDefaultCacheAndSaysSo() {
    StoreOptions options =
        StoreOptions.defaults().with("native-glue", "off").with("max_auto_readahead_size", "1k");
    try (KvStore store = KvStore.open("rocksdb", folder, options)) {
      assertThat(store.settings())
          .containsEntry("block-cache-type", "lru")
          .containsEntry("max_auto_readahead_size", "1024");
      assertThat(store.deviations()).extracting(Deviation::setting).contains("block-cache-type");
    }
  }

  @Test
  void fieldsOfOneGroupAddUp() {
    StoreOptions options =
        StoreOptions.defaults()
            .with("compression_opts.level", "3")
            .with("compression_opts.max_dict_bytes", "16k");
    try (KvStore store = KvStore.open("rocksdb", folder, options)) {
      assertThat(store.settings().get("compression_opts"))
          .contains(";level=3;", "max_dict_bytes=16384;");
    }
  }

  @Test
  void theLogGoesWhereWalDirSays() {
    Path logs = folder.resolve("my logs");
    byte[] key = {1};
    try (KvStore store = open("wal_dir", logs.toString())) {
      store.put(key, key);
    }
    assertThat(logs).isDirectoryContaining("glob:**.log");
    assertThat(folder.resolve("store")).isDirectoryNotContaining("glob:**.log");
    try (KvStore store = open("wal_dir", logs.toString())) {
      assertThat(store.get(key)).isEqualTo(key);
    }
  }

  @Test
  void anOldReleaseIsRefusedByItsVersion() {
    new Library(8, 10, 0, null).requireSupported();
    assertThatThrownBy(new Library(8, 9, 1, null)::requireSupported)
        .isInstanceOf(KvException.class)
        .hasMessage("the class path has rocksdbjni 8.9.1, and kvbench needs 8.10.0 or later");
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
