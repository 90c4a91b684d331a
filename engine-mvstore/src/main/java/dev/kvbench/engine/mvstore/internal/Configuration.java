package dev.kvbench.engine.mvstore.internal;

import dev.kvbench.api.Compression;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Setting;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.h2.mvstore.MVStore;

/** The common settings and MVStore's own options, as MVStore takes them. */
final class Configuration {
  private static final String COMPRESS = "compress";

  private enum Codec {
    NONE,
    LZF,
    DEFLATE
  }

  /** The own options that are numbers. */
  enum Option {
    KEYS_PER_PAGE(48, 4, 1 << 16),
    PAGE_SPLIT_SIZE(16 << 10, 256, 1 << 30),
    CACHE_CONCURRENCY(16, 1, 1 << 10),
    AUTO_COMMIT_DELAY(1000, 1, Integer.MAX_VALUE),
    AUTO_COMPACT_FILL_RATE(80, 0, 100),
    RETENTION_TIME(0, 0, Integer.MAX_VALUE);

    private final int initial;
    private final int min;
    private final int max;

    Option(int initial, int min, int max) {
      this.initial = initial;
      this.min = min;
      this.max = max;
    }

    private String key() {
      return OptionText.of(this).replace('-', '_');
    }

    private int parse(String text) {
      return (int)
          (this == PAGE_SPLIT_SIZE
              ? OptionText.size(key(), text, min, max)
              : OptionText.count(key(), text, min, max));
    }
  }

  private final StoreOptions options;
  private final Map<Option, Integer> given = new EnumMap<>(Option.class);
  private Codec codec;
  private boolean codecIsGiven;

  Configuration(StoreOptions options) {
    this.options = options;
    codec =
        switch (options.compression()) {
          case NONE -> Codec.NONE;
          case LZ4, SNAPPY -> Codec.LZF;
          case ZSTD -> Codec.DEFLATE;
        };
    options.engineOptions().forEach(this::set);
    if (Integer.bitCount(get(Option.CACHE_CONCURRENCY)) != 1) {
      throw new IllegalArgumentException("cache_concurrency must be a power of 2");
    }
  }

  int get(Option option) {
    return given.getOrDefault(option, option.initial);
  }

  Durability durability() {
    return options.durability();
  }

  /** Returns the memory of unsaved pages from which a buffered store commits. */
  int bufferBytes() {
    return (int) Math.min(options.memtableBytes(), 1 << 30);
  }

  /** MVStore's own commits could fall in the middle of a batch, so both kinds are off. */
  MVStore.Builder builder() {
    MVStore.Builder builder =
        new MVStore.Builder()
            .autoCommitDisabled()
            .autoCommitBufferSize(0)
            .cacheSize(cacheMebibytes())
            .cacheConcurrency(get(Option.CACHE_CONCURRENCY))
            .keysPerPage(get(Option.KEYS_PER_PAGE))
            .pageSplitSize(get(Option.PAGE_SPLIT_SIZE));
    return switch (codec) {
      case NONE -> builder;
      case LZF -> builder.compress();
      case DEFLATE -> builder.compressHigh();
    };
  }

  List<Deviation> deviations() {
    List<Deviation> all = new ArrayList<>();
    if (!codecIsGiven && options.compression() != Compression.NONE) {
      all.add(
          replace(Setting.COMPRESSION, OptionText.of(codec), "MVStore has only LZF and Deflate"));
    }
    all.add(
        durability() == Durability.BUFFERED
            ? replace(
                Setting.MEMTABLE_SIZE,
                bufferBytes(),
                "MVStore holds 1 GiB of unsaved pages at most")
            : Setting.MEMTABLE_SIZE.absent(
                "MVStore keeps writes in memory only if durability is buffered"));
    all.add(
        replace(
            Setting.BLOCK_CACHE_SIZE,
            (long) cacheMebibytes() << 20,
            "MVStore's cache is sized in whole MiB"));
    all.add(replace(Setting.BACKGROUND_THREADS, 1, "MVStore has one background thread"));
    all.add(replace(Setting.BLOOM_FILTERS, false, "MVStore is a B-tree and has no filters"));
    all.add(Setting.BLOOM_FPR.absent("MVStore is a B-tree and has no filters"));
    all.add(replace(Setting.VALUE_SEPARATION, "off", "MVStore keeps values in its leaves"));
    all.removeIf(
        each -> String.valueOf(options.common().get(each.setting())).equals(each.substitute()));
    if (durability() != Durability.FSYNC && get(Option.RETENTION_TIME) == 0) {
      all.add(
          new Deviation(
              Setting.DURABILITY.key(),
              null,
              "a power cut can corrupt MVStore's whole store, not only lose its last writes, unless durability is fsync"));
    }
    return all;
  }

  Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>(options.common());
    deviations().stream()
        .filter(each -> each.substitute() != null)
        .forEach(each -> settings.put(each.setting(), each.substitute()));
    settings.put(Setting.COMPRESSION.key(), OptionText.of(codec));
    settings.put(COMPRESS, OptionText.of(codec));
    for (Option option : Option.values()) {
      settings.put(option.key(), Integer.toString(get(option)));
    }
    return settings;
  }

  private int cacheMebibytes() {
    return (int) ((options.blockCacheBytes() + (1 << 20) - 1) >> 20);
  }

  private void set(String name, String text) {
    if (OptionText.normalise(name).equals(COMPRESS)) {
      codec = OptionText.parse(COMPRESS, Codec.class, text);
      codecIsGiven = true;
      return;
    }
    Option option = OptionText.find(Option.class, name).orElseThrow(() -> unknown(name));
    given.put(option, option.parse(text));
  }

  private static IllegalArgumentException unknown(String name) {
    List<String> known = new ArrayList<>(List.of(COMPRESS));
    Stream.of(Option.values()).map(Option::key).forEach(known::add);
    known.addAll(OptionText.all(Setting.class));
    return OptionText.unknown("mvstore option", name, known);
  }

  private static Deviation replace(Setting setting, Object value, String reason) {
    return new Deviation(setting.key(), value.toString(), reason);
  }
}
