package dev.kvbench.internal.loop;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A sorted map with one planted {@link Fault}, for the checks to catch. It lives until closed. */
public final class MapEngine implements Engine {
  @Override
  public String name() {
    return "map";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        "1", Set.of(Capability.NATIVE_MERGE), EnumSet.allOf(Durability.class), 1 << 20, 1 << 30);
  }

  @Override
  public Map<Ability, Support> abilities(StoreOptions options) {
    return EnumSet.complementOf(EnumSet.of(Ability.BACKUP)).stream()
        .collect(Collectors.toMap(ability -> ability, ability -> Support.NATIVE));
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    MapData data =
        new MapData(Fault.valueOf(options.engineOptions().getOrDefault("fault", "NONE")));
    return new EngineStore() {
      @Override
      public EngineSession session() {
        return new MapSession(data);
      }

      @Override
      public Map<String, String> settings() {
        return Map.of();
      }

      /** Settling follows the load and the last phase, and reads go wrong only between the two. */
      @Override
      public void settle() {
        data.toggleMeasured();
      }

      @Override
      public void close() {}
    };
  }
}
