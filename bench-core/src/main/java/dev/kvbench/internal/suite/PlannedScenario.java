package dev.kvbench.internal.suite;

import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreSpec;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A scenario with the common settings that go with it.
 *
 * @param required the settings that the user asked for, which an engine may not substitute
 */
public record PlannedScenario(
    Scenario scenario,
    Map<String, String> settings,
    Set<String> required,
    ScenarioParameters parameters) {
  /** Returns the scenario's name. */
  public String name() {
    return scenario.name();
  }

  /** Returns how a contender's store is opened for this scenario. */
  public StoreSpec storeOf(Contender contender) {
    Map<String, String> all = new TreeMap<>(settings);
    all.putAll(contender.settings());
    Set<String> firm = new TreeSet<>(required);
    firm.addAll(contender.required());
    return new StoreSpec(contender.engine(), all, firm);
  }
}
