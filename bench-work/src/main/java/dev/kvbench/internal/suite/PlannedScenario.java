package dev.kvbench.internal.suite;

import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreSpec;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/**
 * A scenario with the common settings that go with it.
 *
 * @param required the settings that the user asked for, which an engine may not substitute
 * @param reusesLoad whether all repeats start from copies of one load
 */
public record PlannedScenario(
    Scenario scenario,
    Map<String, String> settings,
    Set<String> required,
    ScenarioParameters parameters,
    boolean reusesLoad) {
  /** Returns the scenario's name. */
  public String name() {
    return scenario.name();
  }

  /** Returns the memory that is left to a trial and the page cache, if it is limited. */
  public OptionalLong memoryBytes() {
    return parameters.values().get(Parameter.MEMORY.key()) instanceof Long bytes
        ? OptionalLong.of(bytes)
        : OptionalLong.empty();
  }

  /** Returns whether each trial is to have one turn, where it could have slices. */
  public boolean isUnbroken() {
    return parameters.values().containsKey(Parameter.UNBROKEN.key());
  }

  /** Returns what is equal for two scenarios that open each contender's store alike. */
  public Object settingsIdentity() {
    return List.of(settings, required);
  }

  /** Returns how a contender's store is opened for this scenario. */
  public StoreSpec storeOf(Contender contender) {
    return contender.store().over(settings, required);
  }
}
