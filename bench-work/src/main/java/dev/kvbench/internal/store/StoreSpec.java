package dev.kvbench.internal.store;

import dev.kvbench.api.Engines;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.OwnPrefix;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * An engine with its settings.
 *
 * @param settings common ones, the engine's own, and the {@link LaunchSettings}
 * @param required those that the engine may not substitute
 */
public record StoreSpec(String engine, Map<String, String> settings, Set<String> required)
    implements Serializable {
  /** Returns this with settings for whatever it leaves open, and with more that are required. */
  public StoreSpec over(Map<String, String> defaults, Set<String> alsoRequired) {
    Map<String, String> all = new TreeMap<>(defaults);
    all.putAll(settings);
    Set<String> firm = new TreeSet<>(alsoRequired);
    firm.addAll(required);
    return new StoreSpec(engine, all, firm);
  }

  /** Opens or creates the store. {@link StoreFiles#delete} takes away all that this makes. */
  public KvStore open(Path directory) {
    return KvStore.open(engine, directory, optionsAt(directory));
  }

  /** Returns the engine's settings, with the folders and the prefix that are a store's own. */
  public StoreOptions optionsAt(Path directory) {
    StoreOptions options = PrefixNotes.apply(directory, engine, options());
    for (Map.Entry<String, String> folder : folders().entrySet()) {
      Path own = OutsideFolders.of(directory, folder.getKey(), Path.of(folder.getValue()));
      options = options.with(folder.getKey(), own.toString());
    }
    return options;
  }

  /** Returns the bucket and prefix under which each store gets its own, if the user named any. */
  public Optional<String> objectStore() {
    return OwnPrefix.option(options()).map(Map.Entry::getValue);
  }

  /**
   * Returns this for a load or a check. A check would otherwise ask an object store for each block
   * in turn, and both would wait out a delay that is only there to be measured.
   */
  public StoreSpec unmeasured() {
    if (!engine.equals("slatedb") || objectStore().isEmpty()) {
      return this;
    }
    Map<String, String> quick = new TreeMap<>();
    settings.forEach((name, value) -> quick.put(Names.normalise(name), value));
    quick.putAll(Map.of("delay", "0s", "scan.read-ahead-bytes", "4MiB"));
    return new StoreSpec(engine, quick, required);
  }

  /** Returns the settings that name a folder of the user's, under which each store gets its own. */
  public Map<String, String> folders() {
    Map<String, String> folders = new TreeMap<>(options().engineOptions());
    folders.values().removeIf(String::isEmpty);
    if (!folders.isEmpty()) {
      folders.keySet().retainAll(Engines.folderOptions(engine));
    }
    return folders;
  }

  /** Returns the engine's settings, with any {@link #folders} still as the user named them. */
  public StoreOptions options() {
    // A property that was meant for an application can reach this JVM through JAVA_TOOL_OPTIONS.
    StoreOptions options = StoreOptions.defaults().withRecording("");
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      String name = setting.getKey();
      if (!LaunchSettings.PROCESS.contains(name)) {
        options =
            required.contains(name)
                ? options.with(name, setting.getValue())
                : options.prefer(name, setting.getValue());
      }
    }
    return options;
  }
}
