package dev.kvbench.internal.store;

import dev.kvbench.api.Capability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.UnsupportedException;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.OwnPrefix;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * An engine with its settings.
 *
 * @param settings common ones, the engine's own, and those of its {@linkplain #PROCESS process}
 * @param required those that the engine may not substitute
 */
public record StoreSpec(String engine, Map<String, String> settings, Set<String> required)
    implements Serializable {
  /** The setting that names a malloc to preload. */
  public static final String ALLOCATOR = "allocator";

  /** The setting that limits the measured JVM's heap. */
  public static final String JVM_HEAP = "jvm-heap";

  /** The setting with options for the contender's JVMs, separated by spaces. */
  public static final String JVM_OPTIONS = "jvm-options";

  /** The settings of the process around a store. They are kvbench's, and no engine sees them. */
  public static final List<String> PROCESS = List.of(ALLOCATOR, JVM_HEAP, JVM_OPTIONS);

  /** The setting that names another build of the engine. A jar goes first on the class path. */
  public static final String LIBRARY = "library";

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
      if (!PROCESS.contains(name)) {
        options =
            required.contains(name)
                ? options.with(name, setting.getValue())
                : options.prefer(name, setting.getValue());
      }
    }
    return options;
  }

  /**
   * Opens or creates the store for a scenario.
   *
   * @throws UnsupportedException if the engine cannot run it
   */
  public KvStore open(Path directory, Scenario scenario) {
    KvStore store = open(directory);
    EngineInfo info = store.info();
    Dataset data = scenario.data();
    String lack = null;
    if (data.longestKey() + (scenario.has(Operation.GET_MISSING, Operation.DELETE_RANGE) ? 1 : 0)
        > info.maxKeyBytes()) {
      lack = "takes keys of " + info.maxKeyBytes() + " bytes at most";
    } else if (data.valueSize().max() > info.maxValueBytes()) {
      lack = "takes values of " + info.maxValueBytes() + " bytes at most";
    } else if (!info.has(Capability.COMPACT)
        && (scenario.has(Operation.COMPACT)
            || (scenario.load() != null && scenario.prepare() == Prepare.COMPACT))) {
      lack = "has no manual compaction";
    } else if (scenario.cold() && info.has(Capability.IN_MEMORY)) {
      lack = "keeps its data in memory, so it cannot be read cold";
    }
    Optional<String> refusal =
        Optional.ofNullable(lack)
            .map(what -> engine + " " + what)
            .or(
                () ->
                    scenario.abilities().stream()
                        .map(store::support)
                        .filter(support -> !support.available())
                        .map(Support::note)
                        .findFirst());
    if (refusal.isPresent()) {
      store.close();
      throw new UnsupportedException(refusal.get());
    }
    return store;
  }
}
