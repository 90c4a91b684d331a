package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.spi.OptionText;
import java.util.Map;
import java.util.Optional;

/** The block cache that a store gets. An OPTIONS file says nothing of it. */
record BlockCache(Type type, long bytes) {
  /** RocksDB's own option, which always makes an LRU cache. */
  static final String OPTION = "block_cache";

  enum Type {
    HYPER_CLOCK,
    LRU
  }

  /** Returns the cache that the options ask for, by default of the release's own default type. */
  static BlockCache of(Extras extras, Map<String, Option> options) {
    Optional<Type> chosen =
        extras
            .text(Extras.CACHE_TYPE)
            .map(name -> OptionText.parse(Extras.CACHE_TYPE, Type.class, name));
    Option own = options.get(OPTION);
    Option without = options.get("no_block_cache");
    if (without != null && without.value().equals("true")) {
      return new BlockCache(Type.LRU, 0);
    }
    if (own == null) {
      Type usual = extras.library().isAtLeast(10, 7) ? Type.HYPER_CLOCK : Type.LRU;
      return new BlockCache(chosen.orElse(usual), extras.options().blockCacheBytes());
    }
    if (chosen.equals(Optional.of(Type.HYPER_CLOCK))) {
      throw new IllegalArgumentException(
          "block_cache always makes an LRU cache; give a hyper-clock cache its block-cache-size");
    }
    String size = own.isGroup() ? own.fields().getOrDefault("capacity", "") : own.value();
    return new BlockCache(
        Type.LRU, OptionText.size("the capacity of " + OPTION, size, 0, Long.MAX_VALUE));
  }

  boolean isHyperClock() {
    return type == Type.HYPER_CLOCK && bytes > 0;
  }
}
