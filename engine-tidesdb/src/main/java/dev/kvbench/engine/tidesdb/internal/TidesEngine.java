package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Tunable;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The engine {@code tidesdb}. */
public final class TidesEngine implements Engine {
  /** TidesDB takes longer keys, but cannot flush a leaf whose keys add up to 64 KiB. */
  static final int MAX_KEY_BYTES = 16 << 10;

  static final int MAX_VALUE_BYTES = 1 << 30;

  /** For {@link java.util.ServiceLoader}. */
  public TidesEngine() {}

  @Override
  public String name() {
    return "tidesdb";
  }

  @Override
  public boolean usesHeap() {
    return false;
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        library(options).version(),
        EnumSet.of(
            Capability.FLUSH,
            Capability.COMPACT,
            Capability.STATISTICS,
            Capability.SNAPSHOT_CURSOR),
        EnumSet.allOf(Durability.class),
        MAX_KEY_BYTES,
        MAX_VALUE_BYTES);
  }

  @Override
  public Map<Ability, Support> abilities(StoreOptions options) {
    Map<Ability, Support> abilities =
        new EnumMap<>(
            Map.of(
                Ability.MULTI_GET,
                Support.emulated(
                    "tidesdb has no multi-get, so each key is read by a get of its own"),
                Ability.BOUNDED_CURSOR,
                Support.NATIVE,
                Ability.REVERSE_CURSOR,
                Support.NATIVE,
                Ability.SNAPSHOT,
                Support.NATIVE,
                Ability.TRANSACTION,
                Support.NATIVE,
                Ability.BACKUP,
                Support.NATIVE));
    if (library(options).hasRangeDelete()) {
      abilities.put(Ability.DELETE_RANGE, Support.NATIVE);
    }
    return abilities;
  }

  @Override
  public List<Deviation> deviations(StoreOptions options) {
    return new Configuration(library(options), options).deviations();
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    Library library = library(options);
    return new TidesStore(library, new Configuration(library, options), directory);
  }

  private static Library library(StoreOptions options) {
    return Library.load(options.engineOptions().get(Configuration.LIBRARY));
  }

  @Override
  public List<Tunable> tunables() {
    return Stream.concat(
            Tunable.common().stream(),
            Stream.of(
                Tunable.of(
                    Field.MEMTABLE_L0_QUEUE_STALL_THRESHOLD.key(), "2", "4", "8", "16", "32"),
                Tunable.range(Field.L1_FILE_COUNT_TRIGGER.key(), "2", "16"),
                Tunable.range(Field.LEVEL_SIZE_RATIO.key(), "4", "16"),
                Tunable.range(Field.DIVIDING_LEVEL_OFFSET.key(), "0", "2"),
                Tunable.range(Field.BTREE_KLOG_BLOCK_SIZE.key(), "2KiB", "64KiB"),
                Tunable.of(Field.MEMTABLE_SKIP_LIST_PROBABILITY.key(), "0.125", "0.25", "0.5")))
        .toList();
  }
}
