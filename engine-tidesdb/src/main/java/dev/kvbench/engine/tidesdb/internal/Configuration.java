package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.Compression;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Setting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Maps the common settings and TidesDB's own options to its configuration, and back. */
final class Configuration {
  static final String LIBRARY = "library";

  private static final String PIPELINE = "encoding_pipeline";
  private static final int LONGEST_PIPELINE = 8;

  /** TidesDB reads a cache size of 0 as its default. */
  private static final long SMALLEST_CACHE = 64 << 10;

  /** Interval mode hands each commit to the system, and with this interval never syncs the log. */
  private static final long SELDOM_MICROS = Duration.ofHours(1).toSeconds() * 1_000_000;

  /** TidesDB keeps so many of the process's descriptors for others, down to a floor of its own. */
  private static final long SPARE_DESCRIPTORS = 64;

  private static final long FEWEST_OPEN_FILES = 16;

  private final Library library;
  private final Map<Field, Double> fields = new EnumMap<>(Field.class);
  private final List<Deviation> deviations = new ArrayList<>();
  private List<Codec> pipeline;

  Configuration(Library library, StoreOptions options) {
    this.library = library;
    this.pipeline = List.of(nearestCodec(options.compression()));
    set(Field.LOG_LEVEL, "none");
    mapDurability(options.durability());
    mapThreads(options.backgroundThreads());
    mapCache(options.blockCacheBytes());
    set(Field.MEMTABLE_WRITE_BUFFER_SIZE, options.memtableBytes());
    set(Field.ENABLE_BLOOM_FILTER, options.bloomFilters());
    fields.put(Field.BLOOM_FPR, options.bloomFalsePositiveRate());
    set(Field.KEEP_VALUES_INLINE, options.valueSeparationBytes().isEmpty());
    options.valueSeparationBytes().ifPresent(size -> set(Field.VALUE_SEPARATION_THRESHOLD, size));
    options.engineOptions().forEach(this::setOwn);
    mapOpenFiles();
    deviations.addAll(Caveats.of(library.version(), this::value));
  }

  List<Deviation> deviations() {
    return deviations;
  }

  /** Writes over the defaults of a store that is not yet open. */
  void applyTo(long store) {
    fields.forEach((field, value) -> library.glue().kvb_set(store, field.key(), value));
    for (Codec codec : pipeline) {
      if (codec != Codec.NONE) {
        library.glue().kvb_add_codec(store, codec.id());
      }
    }
  }

  /** Reads the settings back from the structs that TidesDB was given. */
  Map<String, String> effective(long store) {
    ToDoubleFunction<Field> value = field -> library.glue().kvb_setting(store, field.key());
    Map<Field, String> own = new EnumMap<>(Field.class);
    Arrays.stream(Field.values())
        .forEach(each -> own.put(each, each.show(value.applyAsDouble(each))));
    String codecs = pipeline.stream().map(OptionText::of).collect(Collectors.joining(","));

    Map<String, String> settings = new LinkedHashMap<>();
    for (Setting setting : Setting.values()) {
      String common =
          switch (setting) {
            case DURABILITY ->
                List.of("buffered", "fsync", "process")
                    .get((int) value.applyAsDouble(Field.MEMTABLE_SYNC_MODE));
            case COMPRESSION -> codecs;
            case MEMTABLE_SIZE -> own.get(Field.MEMTABLE_WRITE_BUFFER_SIZE);
            case BLOCK_CACHE_SIZE -> own.get(Field.BLOCK_CACHE_SIZE);
            case BACKGROUND_THREADS ->
                Long.toString(
                    Math.round(
                        value.applyAsDouble(Field.NUM_FLUSH_THREADS)
                            + value.applyAsDouble(Field.NUM_COMPACTION_THREADS)));
            case BLOOM_FILTERS -> own.get(Field.ENABLE_BLOOM_FILTER);
            case BLOOM_FPR -> Double.toString(value.applyAsDouble(Field.BLOOM_FPR));
            case VALUE_SEPARATION ->
                value.applyAsDouble(Field.KEEP_VALUES_INLINE) != 0
                    ? "off"
                    : own.get(Field.VALUE_SEPARATION_THRESHOLD);
          };
      settings.put(setting.key(), common);
    }
    own.forEach((field, text) -> settings.put(field.key(), text));
    settings.put(PIPELINE, codecs);
    return settings;
  }

  private void mapDurability(Durability durability) {
    switch (durability) {
      case BUFFERED -> set(Field.MEMTABLE_SYNC_MODE, "none");
      case FSYNC -> set(Field.MEMTABLE_SYNC_MODE, "full");
      case PROCESS -> {
        set(Field.MEMTABLE_SYNC_MODE, "interval");
        set(Field.MEMTABLE_SYNC_INTERVAL_US, SELDOM_MICROS);
      }
    }
  }

  private void mapThreads(int threads) {
    if (threads < 2) {
      deviate(Setting.BACKGROUND_THREADS, "2", "TidesDB needs a flush and a compaction thread");
    }
    set(Field.NUM_FLUSH_THREADS, Math.max(1, threads / 2));
    set(Field.NUM_COMPACTION_THREADS, threads - threads / 2);
  }

  private void mapCache(long bytes) {
    if (bytes == 0) {
      deviate(
          Setting.BLOCK_CACHE_SIZE, Long.toString(SMALLEST_CACHE), "TidesDB always has a cache");
    }
    set(Field.BLOCK_CACHE_SIZE, bytes == 0 ? SMALLEST_CACHE : bytes);
  }

  /** Takes the limit that TidesDB would come to by itself, so that it is reported. */
  private void mapOpenFiles() {
    long wanted = Math.round(value(Field.MAX_OPEN_SSTABLES));
    long room = library.openFileLimit() - SPARE_DESCRIPTORS;
    long limit = Math.max(FEWEST_OPEN_FILES, Math.min(wanted, room));
    set(Field.MAX_OPEN_SSTABLES, limit);
    if (limit > wanted) {
      deviations.add(
          new Deviation(
              Field.MAX_OPEN_SSTABLES.key(),
              null,
              "raised to "
                  + limit
                  + ", since TidesDB counts its logs too, and with fewer a read can wait for hours"));
    }
  }

  private double value(Field field) {
    Double chosen = fields.get(field);
    return chosen != null ? chosen : library.glue().kvb_default(library.address(), field.key());
  }

  private Codec nearestCodec(Compression compression) {
    Codec wanted = Codec.valueOf(compression.name());
    Codec nearest =
        Stream.of(wanted, Codec.LZ4, Codec.SNAPPY, Codec.ZSTD)
            .filter(library::has)
            .findFirst()
            .orElse(Codec.NONE);
    if (nearest != wanted) {
      deviate(Setting.COMPRESSION, OptionText.of(nearest), lacks(wanted));
    }
    return nearest;
  }

  private void setOwn(String name, String text) {
    String wanted = OptionText.normalise(name);
    if (wanted.equals(OptionText.normalise(PIPELINE))) {
      pipeline = parsePipeline(text);
    } else if (!name.equals(LIBRARY)) {
      set(OptionText.find(Field.class, name).orElseThrow(() -> unknown(name)), text);
    }
  }

  private List<Codec> parsePipeline(String text) {
    List<Codec> codecs =
        Arrays.stream(text.split("[,+]", -1))
            .map(name -> OptionText.parse("codec in " + PIPELINE, Codec.class, name))
            .toList();
    if (codecs.size() > LONGEST_PIPELINE) {
      throw new IllegalArgumentException(
          PIPELINE + " takes " + LONGEST_PIPELINE + " codecs at most");
    }
    for (Codec codec : codecs) {
      if (!library.has(codec)) {
        throw new IllegalArgumentException(PIPELINE + ": " + lacks(codec));
      }
    }
    return codecs;
  }

  private static String lacks(Codec codec) {
    return "this TidesDB was built without " + OptionText.of(codec);
  }

  private static IllegalArgumentException unknown(String name) {
    List<String> known = new ArrayList<>(List.of(LIBRARY, PIPELINE));
    Arrays.stream(Field.values()).map(Field::key).forEach(known::add);
    known.addAll(OptionText.all(Setting.class));
    return OptionText.unknown("tidesdb option", name, known);
  }

  private void set(Field field, Object value) {
    fields.put(field, field.parse(value.toString()));
  }

  private void deviate(Setting setting, String substitute, String reason) {
    deviations.add(new Deviation(setting.key(), substitute, reason));
  }
}
