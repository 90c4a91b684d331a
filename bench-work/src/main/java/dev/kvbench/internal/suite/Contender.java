package dev.kvbench.internal.suite;

import dev.kvbench.internal.store.StoreSpec;
import java.util.Map;
import java.util.Set;

/**
 * A label for an engine with its settings.
 *
 * @param required the settings that the user asked for, which the engine may not substitute
 */
public record Contender(
    String label, String engine, Map<String, String> settings, Set<String> required) {

  /** Returns its store, with no scenario's settings. */
  public StoreSpec store() {
    return new StoreSpec(engine, settings, required);
  }
}
