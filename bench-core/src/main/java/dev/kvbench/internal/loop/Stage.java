package dev.kvbench.internal.loop;

import dev.kvbench.api.Capability;
import dev.kvbench.api.KvStore;
import dev.kvbench.internal.check.StageRules;
import dev.kvbench.internal.generate.ValuePool;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/**
 * One stage of a scenario, ready to run on a store.
 *
 * @param rules null when the engine keeps nothing that could be checked
 */
public record Stage(
    KvStore store,
    Scenario scenario,
    long seed,
    int number,
    ValuePool pool,
    @Nullable StageRules rules) {
  /** Prepares a stage. */
  public static Stage of(KvStore store, Scenario scenario, long seed, int number, ValuePool pool) {
    boolean checked = !store.info().has(Capability.DISCARDS_DATA);
    return new Stage(
        store, scenario, seed, number, pool, checked ? new StageRules(scenario, number) : null);
  }

  /** Returns what the stage does. */
  public Phase phase() {
    return scenario.stage(number);
  }
}
