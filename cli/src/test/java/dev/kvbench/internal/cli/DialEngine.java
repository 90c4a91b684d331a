package dev.kvbench.internal.cli;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Tunable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * RocksDB, whose puts take a planted time: 100 µs at width=48 and gear=high, and more the further
 * the settings are from those. Other options do nothing, or spoil a trial.
 */
public final class DialEngine implements Engine {
  private static final double BEST_NANOS = 100_000;

  @Override
  public String name() {
    return "dial";
  }

  @Override
  public boolean usesHeap() {
    return false;
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return FaultyEngine.real().describe(StoreOptions.defaults());
  }

  @Override
  public List<Tunable> tunables() {
    return List.of(
        Tunable.range("width", "1", "256"),
        Tunable.of("gear", "low", "middle", "high"),
        Tunable.range("idle", "1", "8"));
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    EngineStore store = FaultyEngine.real().open(directory, StoreOptions.defaults());
    Map<String, String> settings = new HashMap<>(store.settings());
    settings.putAll(Map.of("width", "4", "gear", "low", "idle", "2", "fault", "none"));
    settings.putAll(options.engineOptions());
    String fault = directory.endsWith("store") ? settings.get("fault") : "none";
    double octaves =
        Math.abs(Math.log(Double.parseDouble(settings.get("width")) / 48) / Math.log(2));
    long nanos =
        Math.round(
            BEST_NANOS * (1 + 0.3 * octaves) * (settings.get("gear").equals("high") ? 1 : 2));
    return new EngineStore() {
      @Override
      public EngineSession session() {
        return new FaultySession(
            store.session(), Names.find(FaultySession.Fault.class, fault).orElse(null)) {
          @Override
          public void put(Bytes key, Bytes value) {
            long end = System.nanoTime() + nanos;
            super.put(key, value);
            while (System.nanoTime() < end) {
              Thread.onSpinWait();
            }
          }
        };
      }

      @Override
      public Map<String, String> settings() {
        return settings;
      }

      @Override
      public void close() {
        store.close();
      }
    };
  }
}
