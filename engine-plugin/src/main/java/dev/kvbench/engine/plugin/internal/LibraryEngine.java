package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An engine in a plugin library: the one named by the option {@code library}, or its own. */
public abstract class LibraryEngine implements Engine {
  static final String LIBRARY = "library";

  /** Called by subclasses. */
  protected LibraryEngine() {}

  /** Returns the library to load when the options name none. */
  protected abstract Path defaultLibrary();

  @Override
  public boolean usesHeap() {
    return false;
  }

  @Override
  public final EngineInfo describe(StoreOptions options) {
    return description(options).info();
  }

  @Override
  public final List<Deviation> deviations(StoreOptions options) {
    return description(options).deviations();
  }

  @Override
  public final Map<Ability, Support> abilities(StoreOptions options) {
    return description(options).abilities();
  }

  @Override
  public final EngineStore open(Path directory, StoreOptions options) {
    return new PluginStore(description(options), directory, options);
  }

  private Description description(StoreOptions options) {
    String named = options.engineOptions().get(LIBRARY);
    return new Description(named != null ? Plugin.load(Path.of(named)) : loadDefault(), options);
  }

  private Plugin loadDefault() {
    Path library = defaultLibrary();
    try {
      return Plugin.load(library);
    } catch (IllegalArgumentException e) {
      // The user chose no library, so this is not the user's mistake.
      throw new KvException("cannot load " + name() + ": " + e.getMessage(), e);
    }
  }
}
