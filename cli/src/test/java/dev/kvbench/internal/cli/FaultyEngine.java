package dev.kvbench.internal.cli;

import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;

/**
 * RocksDB with one deliberate fault, named by the option {@code fault}, for the harness to catch.
 */
public final class FaultyEngine implements Engine {
  /** The statistic with the id of the measured process. */
  static final String PROCESS = "process";

  static Engine real() {
    return ServiceLoader.load(Engine.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(engine -> engine.name().equals("rocksdb"))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public String name() {
    return "faulty";
  }

  @Override
  public boolean usesHeap() {
    return false;
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return real().describe(StoreOptions.defaults());
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    String named = options.engineOptions().getOrDefault("fault", "");
    if (named.equals("opens-once") && Files.exists(directory.resolve("CURRENT"))) {
      throw new KvException("it opens only once");
    }
    EngineStore store =
        real()
            .open(
                directory,
                named.equals("none")
                    ? StoreOptions.defaults().withDurability(options.durability())
                    : StoreOptions.defaults());
    // The warm-up's stores are sound, so that it is the trial proper that has to notice.
    if (!directory.endsWith("store")) {
      return store;
    }
    FaultySession.Fault fault =
        Names.parse("fault", FaultySession.Fault.class, options.engineOptions().get("fault"));
    Thread busy =
        new Thread(
            () -> {
              while (fault == FaultySession.Fault.NEVER_RESTS && !Thread.interrupted()) {
                Thread.onSpinWait();
              }
            });
    busy.start();
    return new EngineStore() {
      @Override
      public EngineSession session() {
        return new FaultySession(store.session(), fault);
      }

      @Override
      public Map<String, String> settings() {
        return store.settings();
      }

      @Override
      public Map<String, Long> statistics() {
        return Map.of(PROCESS, ProcessHandle.current().pid());
      }

      @Override
      public void close() {
        busy.interrupt();
        store.close();
      }
    };
  }
}
