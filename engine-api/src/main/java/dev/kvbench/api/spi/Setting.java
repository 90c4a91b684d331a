package dev.kvbench.api.spi;

import dev.kvbench.api.Deviation;
import dev.kvbench.api.internal.CommonSetting;

/**
 * The common settings, which an engine maps to its own. {@link dev.kvbench.api.StoreOptions} has
 * their values.
 */
public enum Setting {
  /** What an acknowledged write must survive. */
  DURABILITY,
  /** The codec. */
  COMPRESSION,
  /** How much is written to memory before it moves to the files. */
  MEMTABLE_SIZE,
  /** The size of the cache for reads. */
  BLOCK_CACHE_SIZE,
  /** The threads for flushes and compactions together. */
  BACKGROUND_THREADS,
  /** Whether tables get bloom filters. */
  BLOOM_FILTERS,
  /** The filters' false-positive rate. */
  BLOOM_FPR,
  /** The size from which values are kept apart from their keys. */
  VALUE_SEPARATION;

  /**
   * Returns its name in a {@link dev.kvbench.api.Deviation} and in {@link EngineStore#settings}.
   */
  public String key() {
    return OptionText.of(this);
  }

  /** Checks a value of this setting and returns its one spelling, with a size in bytes. */
  public String normalise(String text) {
    return CommonSetting.valueOf(name()).normalise(text);
  }

  /** Returns the deviation of an engine that has nothing like this setting. */
  public Deviation absent(String reason) {
    return new Deviation(key(), "n/a", reason);
  }
}
