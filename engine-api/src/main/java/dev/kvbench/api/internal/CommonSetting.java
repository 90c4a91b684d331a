package dev.kvbench.api.internal;

import dev.kvbench.api.Compression;
import dev.kvbench.api.Durability;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The settings that every engine maps to its own, each with its default. */
public enum CommonSetting {
  DURABILITY("process"),
  COMPRESSION("lz4"),
  MEMTABLE_SIZE("64MiB"),
  BLOCK_CACHE_SIZE("64MiB"),
  BACKGROUND_THREADS("4"),
  BLOOM_FILTERS("true"),
  BLOOM_FPR("0.01"),
  VALUE_SEPARATION("1KiB");

  private final String initial;

  CommonSetting(String initial) {
    this.initial = initial;
  }

  /** Returns the name that users write. */
  public String key() {
    return Names.of(this);
  }

  /** Finds a setting whatever its letter case, with hyphens or underscores. */
  public static Optional<CommonSetting> find(String name) {
    return Names.find(CommonSetting.class, name);
  }

  /** Returns every setting's default by name. */
  public static Map<String, String> defaults() {
    Map<String, String> defaults = new LinkedHashMap<>();
    for (CommonSetting setting : values()) {
      defaults.put(setting.key(), setting.normalise(setting.initial));
    }
    return defaults;
  }

  /** Checks a value and returns its one spelling. */
  public String normalise(String text) {
    return switch (this) {
      case DURABILITY -> Names.of(Names.parse(key(), Durability.class, text));
      case COMPRESSION -> Names.of(Names.parse(key(), Compression.class, codec(text)));
      case MEMTABLE_SIZE -> Long.toString(Quantities.size(key(), text, 64 << 10, 1L << 40));
      case BLOCK_CACHE_SIZE -> Long.toString(Quantities.size(key(), text, 0, 1L << 44));
      case BACKGROUND_THREADS -> Long.toString(Quantities.count(key(), text, 1, 1024));
      case BLOOM_FILTERS -> Boolean.toString(Quantities.flag(key(), text));
      case BLOOM_FPR -> Double.toString(Quantities.number(key(), text, 1e-9, 0.999));
      case VALUE_SEPARATION ->
          text.strip().equalsIgnoreCase("off")
              ? "off"
              : Long.toString(Quantities.size(key(), text, 1, 1L << 40));
    };
  }

  /** RocksDB's own option of this name takes other words for the same codecs. */
  private static String codec(String text) {
    return switch (text.strip()) {
      case "kNoCompression" -> "none";
      case "kLZ4Compression" -> "lz4";
      case "kZSTD", "kZSTDCompression" -> "zstd";
      case "kSnappyCompression" -> "snappy";
      case "kLZ4HCCompression", "kZlibCompression", "kBZip2Compression" ->
          throw new IllegalArgumentException(
              "only RocksDB has that codec: set its compression_per_level=" + text.strip());
      default -> text;
    };
  }
}
