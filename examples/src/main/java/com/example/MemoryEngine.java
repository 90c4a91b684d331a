package com.example;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Setting;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;

/** The engine {@code memory}: a {@link ConcurrentSkipListMap}. */
public final class MemoryEngine implements Engine {
  /** Called by the service loader. */
  public MemoryEngine() {}

  @Override
  public String name() {
    return "memory";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        System.getProperty("java.version"),
        Set.of(Capability.IN_MEMORY),
        Set.of(),
        1 << 20,
        1 << 30);
  }

  @Override
  public List<Deviation> deviations(StoreOptions options) {
    return Stream.of(Setting.values()).map(each -> each.absent("a map has no settings")).toList();
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    if (!options.engineOptions().isEmpty()) {
      String name = options.engineOptions().keySet().iterator().next();
      throw OptionText.unknown("memory option", name, List.of());
    }
    return new Store(
        new ConcurrentSkipListMap<>(Arrays::compareUnsigned), new ReentrantReadWriteLock());
  }

  private record Store(ConcurrentNavigableMap<byte[], byte[]> rows, ReadWriteLock lock)
      implements EngineStore {
    @Override
    public EngineSession session() {
      return new MemorySession(rows, lock);
    }

    @Override
    public Map<String, String> settings() {
      return Map.of();
    }

    @Override
    public void close() {
      rows.clear();
    }
  }
}
