package dev.kvbench.engine.lmdb.internal;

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
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** LMDB through lmdbjava. */
public final class LmdbEngine implements Engine {
  static final int MAX_KEY_BYTES = 511;

  private static final Map<Ability, Support> ABILITIES =
      Map.of(
          Ability.MULTI_GET,
          Support.emulated("lmdb has no multi-get, so each key is a get in one read transaction"),
          Ability.BOUNDED_CURSOR,
          Support.NATIVE,
          Ability.REVERSE_CURSOR,
          Support.NATIVE,
          Ability.DELETE_RANGE,
          Support.emulated(
              "lmdb has no range delete, so a cursor deletes each key in one transaction"),
          Ability.SNAPSHOT,
          Support.NATIVE,
          Ability.TRANSACTION,
          Support.NATIVE,
          Ability.BACKUP,
          Support.NATIVE);

  /** Called by the service loader. */
  public LmdbEngine() {}

  @Override
  public String name() {
    return "lmdb";
  }

  @Override
  public boolean usesHeap() {
    return false;
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        Library.load().version(),
        EnumSet.of(Capability.SNAPSHOT_CURSOR, Capability.STATISTICS),
        EnumSet.allOf(Durability.class),
        MAX_KEY_BYTES,
        Span.LONGEST);
  }

  @Override
  public List<Deviation> deviations(StoreOptions options) {
    return new Configuration(options, Library.load()).deviations();
  }

  @Override
  public Map<Ability, Support> abilities(StoreOptions options) {
    return ABILITIES;
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    return LmdbStore.open(directory, new Configuration(options, Library.load()));
  }

  @Override
  public List<Tunable> tunables() {
    return List.of(
        Tunable.of("write_map", "false", "true"),
        Tunable.of("no_read_ahead", "false", "true"),
        Tunable.of("no_mem_init", "false", "true"));
  }
}
