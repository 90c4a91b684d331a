package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.Tunable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The engines on the class path or module path. */
public final class Engines {
  /** A service loader moves on past most errors, but is not bound to. */
  private static final int MOST_BROKEN = 100;

  private Engines() {}

  /** Returns their names in alphabetical order, whether or not their libraries can be loaded. */
  public static List<String> names() {
    return List.copyOf(discover(new ArrayList<>()).keySet());
  }

  /**
   * Loads an engine's library and describes it.
   *
   * @throws IllegalArgumentException if there is no such engine
   * @throws KvException if its library cannot be loaded
   */
  public static EngineInfo describe(String name, StoreOptions options) {
    return describe(find(name), options);
  }

  /**
   * Loads an engine's library and says how a store with these options would provide an ability.
   *
   * @throws IllegalArgumentException if there is no such engine
   * @throws KvException if its library cannot be loaded
   */
  public static Support support(String name, StoreOptions options, Ability ability) {
    Engine engine = find(name);
    return new Abilities(engine, describe(engine, options), options).of(ability);
  }

  /**
   * Names those of an engine's own options whose value is a further folder for a store's files.
   *
   * @throws IllegalArgumentException if there is no such engine
   */
  public static Set<String> folderOptions(String name) {
    return Set.copyOf(find(name).folderOptions());
  }

  /**
   * Returns whether an engine keeps data on the Java heap or allocates there as it works.
   *
   * @throws IllegalArgumentException if there is no such engine
   */
  public static boolean usesHeap(String name) {
    return find(name).usesHeap();
  }

  /**
   * Returns the options that an engine declares to be worth searching.
   *
   * @throws IllegalArgumentException if there is no such engine
   */
  public static List<Tunable> tunables(String name) {
    return List.copyOf(find(name).tunables());
  }

  /**
   * Returns a glob for the files in which an engine's store lists its options, if it has such.
   *
   * @throws IllegalArgumentException if there is no such engine
   */
  public static Optional<String> optionsFiles(String name) {
    return find(name).optionsFiles();
  }

  static EngineInfo describe(Engine engine, StoreOptions options) {
    try {
      Supplier<EngineInfo> loading = () -> engine.describe(options);
      // JNR-FFI unpacks its stub in a static initializer, which one interrupt fails for good.
      // Other engines stay on this thread, since they may need a class that it is initializing.
      return engine.getClass().getName().startsWith("dev.kvbench.engine.")
          ? Interrupts.shielded(loading)
          : Interrupts.deferred(loading);
    } catch (LinkageError e) {
      Throwable root = e;
      while (root.getCause() != null) {
        root = root.getCause();
      }
      throw new KvException("cannot load " + engine.name() + ": " + root, e);
    }
  }

  static Engine find(String name) {
    List<Throwable> broken = new ArrayList<>();
    Map<String, Engine> engines = discover(broken);
    Engine engine = engines.get(Names.normalise(requireNonNull(name, "the engine's name is null")));
    if (engine == null) {
      IllegalArgumentException unknown = Names.unknown("engine", name, engines.keySet());
      broken.forEach(unknown::addSuppressed);
      throw unknown;
    }
    return engine;
  }

  private static Map<String, Engine> discover(List<Throwable> broken) {
    Map<String, Engine> engines = new TreeMap<>();
    for (ClassLoader loader :
        Arrays.asList(
            Thread.currentThread().getContextClassLoader(), Engine.class.getClassLoader())) {
      Iterator<Engine> found = ServiceLoader.load(Engine.class, loader).iterator();
      for (boolean more = true; more && broken.size() < MOST_BROKEN; ) {
        try {
          more = found.hasNext();
          if (more) {
            Engine engine = found.next();
            engines.putIfAbsent(engine.name(), engine);
          }
        } catch (ServiceConfigurationError | LinkageError e) {
          broken.add(e);
        }
      }
    }
    return engines;
  }
}
