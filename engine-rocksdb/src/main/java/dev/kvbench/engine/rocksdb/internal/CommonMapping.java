package dev.kvbench.engine.rocksdb.internal;

import static dev.kvbench.engine.rocksdb.internal.Option.Section.DATABASE;
import static dev.kvbench.engine.rocksdb.internal.Option.Section.FAMILY;
import static dev.kvbench.engine.rocksdb.internal.Option.Section.TABLE;

import dev.kvbench.api.Compression;
import dev.kvbench.api.Durability;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Setting;
import dev.kvbench.engine.rocksdb.internal.Option.Section;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Maps the common settings to RocksDB's options, and back. */
record CommonMapping(StoreOptions common) {
  static final String FILTER = "filter_policy";
  static final String MANUAL_FLUSH = "manual_wal_flush";

  /** Returns the options that a setting stands for. */
  List<Option> options(Setting setting) {
    boolean blobs = common.valueSeparationBytes().isPresent();
    return switch (setting) {
      case DURABILITY ->
          List.of(option(DATABASE, MANUAL_FLUSH, common.durability() == Durability.BUFFERED));
      case COMPRESSION ->
          List.of(
              option(FAMILY, "compression", codec(common.compression())),
              option(FAMILY, "blob_compression_type", codec(common.compression())));
      case MEMTABLE_SIZE -> List.of(option(FAMILY, "write_buffer_size", common.memtableBytes()));
      case BLOCK_CACHE_SIZE ->
          List.of(option(TABLE, "no_block_cache", common.blockCacheBytes() == 0));
      case BACKGROUND_THREADS ->
          List.of(option(DATABASE, "max_background_jobs", Math.max(2, common.backgroundThreads())));
      case BLOOM_FILTERS, BLOOM_FPR ->
          List.of(
              option(
                  TABLE,
                  FILTER,
                  common.bloomFilters() ? "bloomfilter:" + bitsPerKey() + ":false" : Option.NONE));
      case VALUE_SEPARATION ->
          List.of(
              option(FAMILY, "enable_blob_files", blobs),
              option(FAMILY, "enable_blob_garbage_collection", blobs),
              option(FAMILY, "min_blob_size", common.valueSeparationBytes().orElse(0)));
    };
  }

  /** Returns the options that RocksDB would heed in place of those for a setting. */
  static List<String> rivals(Setting setting) {
    return switch (setting) {
      case COMPRESSION -> List.of("compression_per_level", "bottommost_compression");
      case BACKGROUND_THREADS -> List.of("max_background_flushes", "max_background_compactions");
      case BLOCK_CACHE_SIZE -> List.of(BlockCache.OPTION);
      default -> List.of();
    };
  }

  /**
   * Returns a setting's value in force.
   *
   * @param value gives what RocksDB wrote down for an option, or an empty text
   * @param ownFilter whether the user chose a filter, whose false-positive rate is then unknown
   */
  String inForce(Setting setting, UnaryOperator<String> value, long cacheBytes, boolean ownFilter) {
    return switch (setting) {
      case DURABILITY ->
          common.durability() == Durability.FSYNC
              ? "fsync"
              : value.apply(MANUAL_FLUSH).equals("true") ? "buffered" : "process";
      case COMPRESSION -> codecs(value);
      case MEMTABLE_SIZE -> value.apply("write_buffer_size");
      case BLOCK_CACHE_SIZE -> Long.toString(cacheBytes);
      case BACKGROUND_THREADS -> Integer.toString(threads(value));
      case BLOOM_FILTERS -> Boolean.toString(!value.apply(FILTER).equals(Option.NONE));
      case BLOOM_FPR -> ownFilter ? "n/a" : Double.toString(common.bloomFalsePositiveRate());
      case VALUE_SEPARATION ->
          value.apply("enable_blob_files").equals("true") ? value.apply("min_blob_size") : "off";
    };
  }

  /** A filter that keeps a key's bits in one cache line needs 4% more than the textbook's. */
  double bitsPerKey() {
    double textbook = -Math.log(common.bloomFalsePositiveRate()) / Math.pow(Math.log(2), 2);
    return Math.max(1, Math.rint(textbook * 1.04 * 10) / 10);
  }

  /** Names every codec in use, from the first level to the last. */
  private static String codecs(UnaryOperator<String> value) {
    String levels = value.apply("compression_per_level");
    String all =
        (levels.isEmpty() ? value.apply("compression") : levels)
            + ":"
            + value.apply("bottommost_compression");
    return String.join(
        "+",
        Arrays.stream(all.split(":"))
            .filter(codec -> !codec.equals("kDisableCompressionOption"))
            .map(CommonMapping::commonName)
            .distinct()
            .toList());
  }

  private static String commonName(String codec) {
    return Arrays.stream(Compression.values())
        .filter(each -> codec(each).equals(codec))
        .map(OptionText::of)
        .findFirst()
        .orElse(codec);
  }

  private static String codec(Compression compression) {
    return switch (compression) {
      case NONE -> "kNoCompression";
      case LZ4 -> "kLZ4Compression";
      case ZSTD -> "kZSTD";
      case SNAPPY -> "kSnappyCompression";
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

  private static Option option(Section section, String name, Object value) {
    return new Option(section, name, value.toString());
  }
}
