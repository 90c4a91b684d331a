package dev.kvbench.engine.plugin.internal;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.internal.ObjectStorage;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An engine in a plugin library: the one named by the option {@code library}, or its own. */
public abstract class LibraryEngine implements Engine, ObjectStorage {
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

  @Override
  public final boolean keepsObjects(StoreOptions options) {
    return description(options).plugin().keepsObjects();
  }

  @Override
  public final long objectBytes(StoreOptions options) {
    return Long.parseLong(requireNonNull(objects(options, 0).get("bytes")));
  }

  @Override
  public final void deleteObjects(StoreOptions options) {
    objects(options, 1);
  }

  private Map<String, String> objects(StoreOptions options, int delete) {
    Description description = description(options);
    byte[] lines = Lines.encode(description.openingOptions());
    try (Exchange exchange = new Exchange(description.plugin(), description.name())) {
      exchange.check(description.plugin().functions().kvb_objects(lines, delete, exchange.out()));
      return Lines.decode(exchange.text());
    }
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
