package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.store.StoreSpec;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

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

  /** Returns it under a label, with more settings, which are required. */
  public Contender with(String newLabel, Map<String, String> more) {
    Map<String, String> all = new TreeMap<>(settings);
    Set<String> firm = new TreeSet<>(required);
    more.forEach(
        (name, value) -> {
          all.keySet().removeIf(key -> Names.normalise(key).equals(Names.normalise(name)));
          firm.add(Contenders.put(all, name, value));
        });
    return new Contender(newLabel, engine, all, firm);
  }

  /** Returns whether it is one of those that a contender's swept settings have made. */
  boolean isSweepOf(String other) {
    return label.matches("(?i)" + Pattern.quote(other) + "/[^/=]+=.*");
  }
}
