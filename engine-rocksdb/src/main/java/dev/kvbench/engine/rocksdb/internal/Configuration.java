package dev.kvbench.engine.rocksdb.internal;

import static dev.kvbench.engine.rocksdb.internal.OptionsFile.Section.DATABASE;
import static dev.kvbench.engine.rocksdb.internal.OptionsFile.Section.FAMILY;
import static dev.kvbench.engine.rocksdb.internal.OptionsFile.Section.TABLE;

import dev.kvbench.api.Compression;
import dev.kvbench.api.Durability;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.engine.rocksdb.internal.OptionsFile.Option;
import dev.kvbench.engine.rocksdb.internal.OptionsFile.Section;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ColumnFamilyOptions;
import org.rocksdb.DBOptions;
import org.rocksdb.Options;
import org.rocksdb.StringAppendOperator;

/** Maps the common settings and RocksDB's own options to its option strings, and back. */
final class Configuration {
  static final String LIBRARY = "library";
  static final String GLUE = "native-glue";
  static final String STATISTICS = "statistics";

  /** Recorded beside those that were set, out of some 250. */
  private static final List<String> NOTABLE =
      List.of(
          "max_write_buffer_number",
          "compaction_style",
          "level0_file_num_compaction_trigger",
          "level0_slowdown_writes_trigger",
          "level0_stop_writes_trigger",
          "max_bytes_for_level_base",
          "target_file_size_base",
          "max_open_files",
          "block_size",
          "cache_index_and_filter_blocks",
          "format_version");

  private final StoreOptions common;
  private final Map<String, Option> options = new LinkedHashMap<>();
  private boolean glue;
  private boolean statistics;

  Configuration(Library library, StoreOptions common, Path directory) {
    this.common = common;
    this.glue = library.glueProblem() == null;
    mapCommon();
    common.engineOptions().forEach((name, text) -> setOwn(name, text, directory));
  }

  boolean glue() {
    return glue;
  }

  boolean statistics() {
    return statistics;
  }

  boolean syncs() {
    return common.durability() == Durability.FSYNC;
  }

  /** Returns new options, for the caller to close. */
  Options create() {
    Options created = create(options.values());
    if (created == null) {
      throw new IllegalArgumentException("RocksDB refuses these options: " + common);
    }
    try (StringAppendOperator append = new StringAppendOperator("")) {
      return created.setCreateIfMissing(true).setMergeOperator(append);
    }
  }

  /** Returns the settings in force, given what RocksDB wrote down when it opened. */
  Map<String, String> effective(Map<String, Option> file) {
    UnaryOperator<String> value = name -> file.containsKey(name) ? file.get(name).value() : "";
    Map<String, String> settings = new LinkedHashMap<>();
    for (CommonSetting setting : CommonSetting.values()) {
      settings.put(setting.key(), effective(setting, value));
    }
    Stream.concat(options.keySet().stream(), NOTABLE.stream())
        .filter(file::containsKey)
        .forEach(name -> settings.putIfAbsent(name, value.apply(name)));
    settings.put(GLUE, Boolean.toString(glue));
    settings.put(STATISTICS, Boolean.toString(statistics));
    return settings;
  }

  private String effective(CommonSetting setting, UnaryOperator<String> value) {
    return switch (setting) {
      case DURABILITY ->
          syncs()
              ? "fsync"
              : value.apply("manual_wal_flush").equals("true") ? "buffered" : "process";
      case COMPRESSION ->
          Arrays.stream(Compression.values())
              .filter(each -> codec(each).equals(value.apply("compression")))
              .map(Names::of)
              .findFirst()
              .orElse(value.apply("compression"));
      case MEMTABLE_SIZE -> value.apply("write_buffer_size");
      case BLOCK_CACHE_SIZE ->
          value.apply("no_block_cache").equals("true")
              ? "0"
              : Long.toString(common.blockCacheBytes());
      case BACKGROUND_THREADS -> Integer.toString(threads(value));
      case BLOOM_FILTERS -> Boolean.toString(!value.apply("filter_policy").equals("nullptr"));
      case BLOOM_FPR ->
          common.engineOptions().keySet().stream()
                  .anyMatch(name -> Names.normalise(name).equals("filter-policy"))
              ? "n/a"
              : Double.toString(common.bloomFalsePositiveRate());
      case VALUE_SEPARATION ->
          value.apply("enable_blob_files").equals("true") ? value.apply("min_blob_size") : "off";
    };
  }

  /** The two older options, where either is set, take the place of max_background_jobs. */
  private static int threads(UnaryOperator<String> value) {
    int flushes = Integer.parseInt(value.apply("max_background_flushes"));
    int compactions = Integer.parseInt(value.apply("max_background_compactions"));
    return flushes == -1 && compactions == -1
        ? Math.max(2, Integer.parseInt(value.apply("max_background_jobs")))
        : Math.max(1, flushes) + Math.max(1, compactions);
  }

  private void mapCommon() {
    set(DATABASE, "manual_wal_flush", common.durability() == Durability.BUFFERED);
    set(DATABASE, "max_background_jobs", Math.max(2, common.backgroundThreads()));
    set(FAMILY, "write_buffer_size", common.memtableBytes());
    set(FAMILY, "compression", codec(common.compression()));
    if (common.blockCacheBytes() == 0) {
      set(TABLE, "no_block_cache", true);
    } else {
      set(TABLE, "block_cache", common.blockCacheBytes());
    }
    if (common.bloomFilters()) {
      set(TABLE, "filter_policy", "bloomfilter:" + bitsPerKey() + ":false");
    }
    set(FAMILY, "enable_blob_files", common.valueSeparationBytes().isPresent());
    set(FAMILY, "enable_blob_garbage_collection", common.valueSeparationBytes().isPresent());
    set(FAMILY, "blob_compression_type", codec(common.compression()));
    common.valueSeparationBytes().ifPresent(size -> set(FAMILY, "min_blob_size", size));
  }

  /** A filter that keeps a key's bits in one cache line needs 4% more than the textbook's. */
  private double bitsPerKey() {
    double textbook = -Math.log(common.bloomFalsePositiveRate()) / Math.pow(Math.log(2), 2);
    return Math.max(1, Math.rint(textbook * 1.04 * 10) / 10);
  }

  private static String codec(Compression compression) {
    return switch (compression) {
      case NONE -> "kNoCompression";
      case LZ4 -> "kLZ4Compression";
      case ZSTD -> "kZSTD";
      case SNAPPY -> "kSnappyCompression";
    };
  }

  private void setOwn(String name, String text, Path directory) {
    if (Names.normalise(name).equals(GLUE)) {
      glue &= Quantities.flag(GLUE, text);
    } else if (Names.normalise(name).equals(STATISTICS)) {
      statistics = Quantities.flag(STATISTICS, text);
    } else if (!name.equals(LIBRARY)) {
      Option option = OwnOption.parse(name, text, OptionsFile.defaults(directory));
      // rocksdbjni does not say which option it refused, so each is tried alone.
      try (Options alone = create(List.of(option))) {
        if (alone == null) {
          throw OwnOption.refusal(option.name(), text);
        }
      }
      options.put(option.name(), option);
    }
  }

  private void set(Section section, String name, Object value) {
    options.put(name, new Option(section, name, value.toString()));
  }

  private static @Nullable Options create(Collection<Option> options) {
    Properties database = new Properties();
    Properties family = new Properties();
    // Neither may be empty.
    database.setProperty("create_if_missing", "true");
    family.setProperty(
        "block_based_table_factory",
        options.stream()
            .filter(each -> each.section() == TABLE)
            .map(each -> each.name() + "=" + each.value() + ";")
            .collect(Collectors.joining("", "{", "}")));
    for (Option option : options) {
      if (option.section() != TABLE) {
        (option.section() == DATABASE ? database : family)
            .setProperty(option.name(), option.value());
      }
    }
    try (DBOptions first = DBOptions.getDBOptionsFromProps(database);
        ColumnFamilyOptions second = ColumnFamilyOptions.getColumnFamilyOptionsFromProps(family)) {
      return first == null || second == null ? null : new Options(first, second);
    }
  }
}
