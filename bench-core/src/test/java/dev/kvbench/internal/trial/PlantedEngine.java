package dev.kvbench.internal.trial;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.ServiceLoader;

/**
 * Keeps nothing, and gives each operation a known cost: a put appends, a delete writes in place, a
 * merge writes through a mapping, and a get computes and then sleeps.
 */
public final class PlantedEngine implements Engine {
  /** An option: a file whose absence makes the next put create it and suspend the process. */
  static final String SUSPEND_UNLESS = "suspend-unless";

  @Override
  public String name() {
    return "planted";
  }

  @Override
  public boolean usesHeap() {
    return false;
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        "1",
        EnumSet.of(Capability.DISCARDS_DATA, Capability.NATIVE_MERGE),
        EnumSet.noneOf(Durability.class),
        1000,
        1000);
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    try {
      if (directory.endsWith(Setup.STORE)) {
        return new PlantedStore(directory, options);
      }
      return ServiceLoader.load(Engine.class).stream()
          .map(ServiceLoader.Provider::get)
          .filter(engine -> engine.name().equals("null"))
          .findFirst()
          .orElseThrow()
          .open(directory, StoreOptions.defaults());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
