package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Setting;
import dev.kvbench.engine.rocksdb.internal.Option.Section;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.rocksdb.Options;
import org.rocksdb.Statistics;

/**
 * All that a store is opened with. From the weakest: the common settings, an application's OPTIONS
 * file, the common settings that the user required, and single options of RocksDB's.
 */
final class Configuration {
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
          "enable_pipelined_write",
          "cache_index_and_filter_blocks",
          "format_version");

  private static final Option HISTORY =
      new Option(Section.FAMILY, "max_write_buffer_size_to_maintain", "0");

  private final StoreOptions common;
  private final Extras extras;
  private final CommonMapping mapping;
  private final Map<String, Option> options = new LinkedHashMap<>();
  private final Set<String> recorded = new LinkedHashSet<>();

  /** The names of the options whose value is the user's, and not that of a common setting. */
  private final Set<String> own = new HashSet<>();

  private final List<Deviation> deviations = new ArrayList<>();
  private final BlockCache cache;

  /** May use the folder {@code scratch} briefly. */
  Configuration(StoreOptions common, Path scratch) {
    this.common = common;
    this.extras = new Extras(common);
    this.mapping = new CommonMapping(common);
    if (extras.text(Extras.FILE).isPresent()) {
      String family = extras.text(Extras.FILE_FAMILY).orElse("default");
      setFile(ApplicationOptions.read(extras.text(Extras.FILE).orElseThrow(), family, scratch));
    } else if (extras.text(Extras.FILE_FAMILY).isPresent()) {
      throw new IllegalArgumentException(Extras.FILE_FAMILY + " needs an " + Extras.FILE);
    } else {
      List.of(Setting.values()).forEach(this::setCommon);
    }
    extras
        .others()
        .forEach((name, text) -> new OwnOption(scratch).parse(name, text).forEach(this::setOwn));
    // The transaction layer takes 0 to mean two whole memtables, kept after their flush to check
    // commits against. With 1 it keeps none, and a transaction that spans a flush runs again.
    if (extras.transactions() && options.getOrDefault(HISTORY.name(), HISTORY).equals(HISTORY)) {
      options.put(HISTORY.name(), HISTORY.with("1"));
    }
    cache = possible(BlockCache.of(extras, options));
  }

  Extras extras() {
    return extras;
  }

  boolean syncs() {
    return common.durability() == Durability.FSYNC;
  }

  boolean has(String option) {
    return options.containsKey(option) && !options.get(option).isUnset();
  }

  /** Returns what of an OPTIONS file or of the block cache is not as asked. */
  List<Deviation> deviations() {
    return deviations;
  }

  /** Returns new options, for the caller to close. */
  Options create() {
    Map<String, Option> all = new LinkedHashMap<>(options);
    if (!cache.isHyperClock() && !isOn("no_block_cache")) {
      all.putIfAbsent(
          BlockCache.OPTION, new Option(Section.TABLE, BlockCache.OPTION, "" + cache.bytes()));
    }
    boolean counts = extras.flag(Extras.STATISTICS, false);
    Options created = NativeOptions.create(all.values());
    if (cache.isHyperClock() && extras.glue()) {
      NativeOptions.useClockCache(created, cache.bytes(), all.values());
    } else if (cache.isHyperClock()) {
      Option filter = all.get(CommonMapping.FILTER);
      NativeOptions.useClockCache(
          created,
          cache.bytes(),
          filter == null || filter.isUnset()
              ? OptionalDouble.empty()
              : OptionalDouble.of(mapping.bitsPerKey()));
    }
    if (counts) {
      try (Statistics tickers = new Statistics()) {
        created.setStatistics(tickers);
      }
      if (extras.glue()) {
        Glue.countOnly(created.getNativeHandle());
      }
    }
    return created;
  }

  /**
   * Returns the settings in force, given what RocksDB wrote down when it opened.
   *
   * @throws IllegalArgumentException if RocksDB passed over one of the user's options
   */
  Map<String, String> inForce(Map<String, Option> file) {
    for (Option asked : options.values()) {
      if (OwnOption.isIgnored(asked, file)) {
        throw OwnOption.refusal(asked.name(), asked.value());
      }
    }
    Map<String, Option> all = new LinkedHashMap<>(options);
    all.putAll(file);
    UnaryOperator<String> value = name -> all.containsKey(name) ? all.get(name).value() : "";
    Map<String, String> settings = new LinkedHashMap<>();
    for (Setting setting : Setting.values()) {
      settings.put(
          setting.key(),
          mapping.inForce(setting, value, cache.bytes(), own.contains(CommonMapping.FILTER)));
    }
    settings.put(Extras.CACHE_TYPE, cache.bytes() == 0 ? "n/a" : OptionText.of(cache.type()));
    for (String name : List.of(Extras.FILE, Extras.FILE_FAMILY)) {
      extras.text(name).ifPresent(text -> settings.put(name, text));
    }
    for (Iterable<String> names : List.of(recorded, NOTABLE)) {
      names.forEach(name -> settings.putIfAbsent(name, value.apply(name)));
    }
    settings.put(Extras.TRANSACTIONS, Boolean.toString(extras.transactions()));
    settings.put(Extras.GLUE, Boolean.toString(extras.glue()));
    settings.put(Extras.STATISTICS, Boolean.toString(extras.flag(Extras.STATISTICS, false)));
    return settings;
  }

  private boolean isOn(String name) {
    return options.containsKey(name) && options.get(name).value().equals("true");
  }

  private void setCommon(Setting setting) {
    for (Option option : mapping.options(setting)) {
      options.put(option.name(), option);
      own.remove(option.name());
      recorded.add(option.name());
    }
  }

  private void setFile(ApplicationOptions file) {
    setCommon(Setting.BLOCK_CACHE_SIZE);
    if (file.hasSizelessFilter()) {
      setCommon(Setting.BLOOM_FILTERS);
    }
    for (Option option : file.options()) {
      options.put(option.name(), option);
      if (!file.isDefault(option)) {
        own.add(option.name());
        recorded.add(option.name());
      }
    }
    Map<String, Option> fromFile = Map.copyOf(options);
    for (Setting setting : Setting.values()) {
      // What a write survives is a promise, which the application may keep by calls of its own.
      if (setting == Setting.DURABILITY || common.requires(setting.key())) {
        CommonMapping.rivals(setting).forEach(options::remove);
        setCommon(setting);
      }
    }
    for (Option option : file.options()) {
      Option now = options.get(option.name());
      if (now == null ? own.remove(option.name()) : !now.equals(fromFile.get(option.name()))) {
        file.leaveOut(option.name(), "the durability class and the settings that were given win");
      }
    }
    file.leftOut().ifPresent(text -> deviations.add(new Deviation(Extras.FILE, null, text)));
  }

  private void setOwn(Option option) {
    NativeOptions.check(option);
    // Of two fields of one name in a group, RocksDB takes the later.
    options.merge(
        option.name(),
        option,
        (old, added) ->
            old.isGroup() && added.isGroup() && !old.value().contains("id=")
                ? added.with(old.value().replaceFirst(";?}$", ";") + added.value().substring(1))
                : added);
    own.add(option.name());
    recorded.add(option.name());
  }

  /** rocksdbjni has setters for only some of a table's options, and its cache needs the setters. */
  private BlockCache possible(BlockCache wanted) {
    if (!wanted.isHyperClock()
        || extras.glue()
        || options.values().stream()
            .noneMatch(each -> each.section() == Section.TABLE && own.contains(each.name()))) {
      return wanted;
    }
    String reason = "without the native glue, options for tables go only with an LRU cache";
    if (extras.text(Extras.CACHE_TYPE).isPresent()) {
      throw new IllegalArgumentException(Extras.CACHE_TYPE + " cannot be hyper-clock: " + reason);
    }
    deviations.add(new Deviation(Extras.CACHE_TYPE, "lru", reason));
    return new BlockCache(BlockCache.Type.LRU, wanted.bytes());
  }
}
