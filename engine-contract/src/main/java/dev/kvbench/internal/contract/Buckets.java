package dev.kvbench.internal.contract;

import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.OwnPrefix;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Gives each directory of a rule a prefix of its own, where the options name an object store. */
final class Buckets implements AutoCloseable {
  private static final String LIBRARY = "library";

  private final Map<Path, OwnPrefix> byDirectory = new HashMap<>();

  /** Returns the options with which to open a directory. */
  StoreOptions optionsAt(Path directory, String engine, StoreOptions options) {
    // One that is there before its first open holds a backup.
    if (!byDirectory.containsKey(directory) && !Files.isDirectory(directory)) {
      OwnPrefix.under(engine, options).ifPresent(own -> byDirectory.put(directory, own));
    }
    OwnPrefix own = byDirectory.get(directory);
    if (own != null) {
      return own.applyTo(options);
    }
    return byDirectory.isEmpty() ? options : local(options);
  }

  /** A backup is a local store, which would refuse the options of the object store. */
  private static StoreOptions local(StoreOptions options) {
    StoreOptions local = StoreOptions.defaults();
    for (Map.Entry<String, String> setting : options.common().entrySet()) {
      local = local.prefer(setting.getKey(), setting.getValue());
    }
    String library = options.engineOptions().get(LIBRARY);
    return library == null ? local : local.with(LIBRARY, library);
  }

  @Override
  public void close() {
    byDirectory.values().forEach(OwnPrefix::delete);
  }
}
