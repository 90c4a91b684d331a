package dev.kvbench.engine.rocksdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.api.Deviation;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.CompressionType;
import org.rocksdb.Filter;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;

class ApplicationOptionsTest {
  private static final String OLD =
      """
      [Version]
        rocksdb_version=6.20.3
        options_file_version=1.1

      [DBOptions]
        max_background_jobs=6  # tuned
        manual_wal_flush=true
        wal_dir=LIVE
        new_table_reader_for_compaction_inputs=false

      [CFOptions "default"]
        write_buffer_size=1048576
        compression_per_level=kNoCompression:kZSTD
        compaction_filter=nullptr
        comparator=com.example.ByTime
        merge_operator=UInt64AddOperator
        prefix_extractor=com.example.Tenant

      [TableOptions/BlockBasedTable "default"]
        block_size=32768
        filter_policy=rocksdb.BuiltinBloomFilter

      [CFOptions "users"]
        write_buffer_size=2097152

      [TableOptions/BlockBasedTable "users"]
        block_size=8192
      """;

  @TempDir Path folder;

  @Test
  void aStoreGetsEveryOptionOfTheApplication() throws IOException, RocksDBException {
    Library.load(null);
    Path application = folder.resolve("application");
    try (Options options = new Options();
        Filter filter = new BloomFilter(14)) {
      options
          .setCreateIfMissing(true)
          .setMaxBackgroundJobs(3)
          .setCompressionType(CompressionType.ZLIB_COMPRESSION)
          .useFixedLengthPrefixExtractor(4)
          .setTableFormatConfig(
              new BlockBasedTableConfig().setBlockSize(1 << 14).setFilterPolicy(filter));
      RocksDB.open(options, application.toString()).closeE();
    }
    try (KvStore store =
        open(
            StoreOptions.defaults()
                .with("options-file", "" + application)
                .with("transactions", "off"))) {
      assertThat(leftOut(store)).isEmpty();
      assertThat(store.settings())
          .containsEntry("compression", "kZlibCompression")
          .containsEntry("value-separation", "off")
          .containsEntry("bloom-fpr", "n/a")
          .containsEntry("block-cache-type", "hyper-clock");
    }
    Map<String, Option> expected = OptionsFile.read(application);
    expected.computeIfPresent("merge_operator", (name, none) -> none.with(NativeOptions.APPEND));
    assertThat(OptionsFile.read(folder.resolve("store")))
        .containsExactlyInAnyOrderEntriesOf(expected);
  }

  @Test
  void whatCannotBeTakenIsNamedAndTheApplicationsFolderIsLeftAlone() throws IOException {
    Path live = folder.resolve("live");
    String saved = "\uFEFF" + OLD.replace("LIVE", live.toString()).replace("\n", "\r\n");
    try (KvStore store = open(file(saved))) {
      assertThat(store.settings())
          .containsEntry("background-threads", "6")
          .containsEntry("memtable-size", "1048576")
          .containsEntry("compression", "none+zstd")
          .containsEntry("block_size", "32768")
          .containsEntry("durability", "process")
          .containsEntry("filter_policy", "bloomfilter:10:false");
      assertThat(leftOut(store))
          .contains(
              "wal_dir (",
              "new_table_reader_for_compaction_inputs (",
              "comparator, merge_operator (",
              "prefix_extractor (",
              "filter_policy (",
              "manual_wal_flush (",
              "'users' (")
          .doesNotContain("compaction_filter", "block_size");
    }
    assertThat(live).doesNotExist();
  }

  @Test
  void whatTheUserSetsWinsOverTheFileAndWhatASuitePrefersDoesNot() throws IOException {
    StoreOptions options =
        file(OLD)
            .with("compression", "snappy")
            .with("block_size", "2k")
            .prefer("memtable-size", "8MiB");
    try (KvStore store = open(options)) {
      assertThat(store.settings())
          .containsEntry("compression", "snappy")
          .containsEntry("block_size", "2048")
          .containsEntry("memtable-size", "1048576");
      assertThat(leftOut(store)).contains("compression_per_level");
    }
  }

  @Test
  void anotherColumnFamilyCanBeChosen() throws IOException {
    try (KvStore store = open(file(OLD).with("options-file-family", "users"))) {
      assertThat(store.settings())
          .containsEntry("memtable-size", "2097152")
          .containsEntry("block_size", "8192");
    }
    StoreOptions mistyped = file(OLD).with("options-file-family", "user");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(mistyped))
        .withMessageContaining("did you mean 'users'");
  }

  @ParameterizedTest
  @CsvSource({
    "max_background_jobs=6, max_background_jobs, at line 6",
    "max_background_jobs=6, max_background_jobs=many, max_background_jobs",
    "block_size=32768, block_size=large, block_size",
    "[DBOptions], [Options], Unknown section"
  })
  void aDamagedFileIsRefusedWithTheCause(String good, String bad, String cause) throws IOException {
    StoreOptions options = file(OLD.replace(good, bad));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(options))
        .withMessageContainingAll("cannot use the options-file", cause);
  }

  @ParameterizedTest
  @CsvSource({"missing, no such file", "., has no OPTIONS file"})
  void aPathWithoutOptionsIsRefused(String name, String cause) {
    StoreOptions options = StoreOptions.defaults().with("options-file", "" + folder.resolve(name));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> open(options))
        .withMessageContaining(cause);
  }

  private StoreOptions file(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("options.ini"), text);
    return StoreOptions.defaults().with("options-file", file.toString());
  }

  private KvStore open(StoreOptions options) {
    return KvStore.open("rocksdb", folder.resolve("store"), options);
  }

  private static String leftOut(KvStore store) {
    return store.deviations().stream()
        .filter(each -> each.setting().equals("options-file"))
        .map(Deviation::reason)
        .collect(Collectors.joining());
  }
}
