package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Immutable settings for a store: the common ones, which every engine maps to its own, and any of
 * one engine's own options. An engine that cannot honour a value given by a {@code with} method
 * refuses to open. For a default or a {@linkplain #prefer preferred} value it takes the nearest
 * one, and says so in {@link KvStore#deviations()}.
 */
public final class StoreOptions {
  private static final StoreOptions DEFAULTS =
      new StoreOptions(CommonSetting.defaults(), Set.of(), null);

  private final Map<String, String> values;
  private final Set<String> required;
  private final @Nullable String recording;

  private StoreOptions(
      Map<String, String> values, Set<String> required, @Nullable String recording) {
    this.values = values;
    this.required = required;
    this.recording = recording;
  }

  /**
   * Returns {@code process} durability, LZ4, a 64 MiB memtable and cache, 4 background threads,
   * bloom filters at 1%, and values of 1 KiB and more kept apart from their keys.
   */
  public static StoreOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Requires a setting by name. The common ones are {@code durability}, {@code compression}, {@code
   * memtable-size}, {@code block-cache-size}, {@code background-threads}, {@code bloom-filters},
   * {@code bloom-fpr} and {@code value-separation} (a size, or {@code off}). Any other name is one
   * of the engine's own options, checked on open, and wins over a common setting.
   */
  public StoreOptions with(String name, String value) {
    return set(name, value, true);
  }

  /** Like {@link #with}, but an engine may take the nearest value of a common setting. */
  public StoreOptions prefer(String name, String value) {
    return set(name, value, false);
  }

  /** Requires a durability class. */
  public StoreOptions withDurability(Durability durability) {
    return with(CommonSetting.DURABILITY.key(), durability.name());
  }

  /** Requires a codec. */
  public StoreOptions withCompression(Compression compression) {
    return with(CommonSetting.COMPRESSION.key(), compression.name());
  }

  /** Requires a memtable size. */
  public StoreOptions withMemtableBytes(long bytes) {
    return with(CommonSetting.MEMTABLE_SIZE.key(), Long.toString(bytes));
  }

  /** Requires a block cache size. */
  public StoreOptions withBlockCacheBytes(long bytes) {
    return with(CommonSetting.BLOCK_CACHE_SIZE.key(), Long.toString(bytes));
  }

  /**
   * Records the store's rows and traffic in a trace, which kvbench can replay on any engine. The
   * system property {@code kvbench.record} does the same for stores without this option. Stores
   * that give the same text share one trace. If it cannot be written, a line on standard error says
   * why and the store works as ever.
   *
   * @param recording a file that does not exist yet, and any options, as in {@code
   *     app.trace,time=5m,size=1GiB,values=sizes,sample=1%}; or empty, to record nothing
   */
  public StoreOptions withRecording(String recording) {
    return new StoreOptions(values, required, requireNonNull(recording, "the recording is null"));
  }

  @Nullable String recording() {
    return recording;
  }

  /** Returns what an acknowledged write must survive. */
  public Durability durability() {
    return Names.parse("durability", Durability.class, value(CommonSetting.DURABILITY));
  }

  /** Returns the codec. */
  public Compression compression() {
    return Names.parse("compression", Compression.class, value(CommonSetting.COMPRESSION));
  }

  /** Returns the size at which a memtable is flushed. */
  public long memtableBytes() {
    return Long.parseLong(value(CommonSetting.MEMTABLE_SIZE));
  }

  /** Returns the size of the block cache, which is 0 for none. */
  public long blockCacheBytes() {
    return Long.parseLong(value(CommonSetting.BLOCK_CACHE_SIZE));
  }

  /** Returns the number of threads for flushes and compactions together. */
  public int backgroundThreads() {
    return Integer.parseInt(value(CommonSetting.BACKGROUND_THREADS));
  }

  /** Returns whether tables get bloom filters. */
  public boolean bloomFilters() {
    return Boolean.parseBoolean(value(CommonSetting.BLOOM_FILTERS));
  }

  /** Returns the bloom filters' false-positive rate, between 0 and 1. */
  public double bloomFalsePositiveRate() {
    return Double.parseDouble(value(CommonSetting.BLOOM_FPR));
  }

  /** Returns the size from which values are kept apart from their keys, if they ever are. */
  public OptionalLong valueSeparationBytes() {
    String value = value(CommonSetting.VALUE_SEPARATION);
    return value.equals("off") ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(value));
  }

  /** Returns the common settings by name, with sizes in bytes. */
  public Map<String, String> common() {
    return select(true);
  }

  /** Returns the engine's own options by name, as they were given. */
  public Map<String, String> engineOptions() {
    return select(false);
  }

  @Override
  public String toString() {
    return values.toString();
  }

  /** Returns whether a setting was given by a {@code with} method, under this exact name. */
  public boolean requires(String name) {
    return required.contains(name);
  }

  private String value(CommonSetting setting) {
    return requireNonNull(values.get(setting.key()));
  }

  private Map<String, String> select(boolean common) {
    Map<String, String> selected = new LinkedHashMap<>(values);
    selected.keySet().removeIf(name -> CommonSetting.find(name).isPresent() != common);
    return Collections.unmodifiableMap(selected);
  }

  private StoreOptions set(String name, String value, boolean require) {
    requireNonNull(value, "the setting's value is null");
    Optional<CommonSetting> common =
        CommonSetting.find(requireNonNull(name, "the setting's name is null"));
    String key = common.map(CommonSetting::key).orElse(name.strip());
    Map<String, String> newValues = new LinkedHashMap<>(values);
    newValues.put(key, common.map(setting -> setting.normalise(value)).orElse(value.strip()));
    Set<String> newRequired = new HashSet<>(required);
    if (require) {
      newRequired.add(key);
    } else {
      newRequired.remove(key);
    }
    return new StoreOptions(newValues, newRequired, recording);
  }
}
