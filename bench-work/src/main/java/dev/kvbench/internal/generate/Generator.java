package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ValueKind;
import org.jspecify.annotations.Nullable;

/** What the threads of a trial make their operations, keys and values from. */
public final class Generator {
  private final Scenario scenario;
  private final long seed;
  private final boolean roomAfterKeys;
  private final ValuePool pool;
  private final Versions versions;

  /**
   * Fills the pool of values.
   *
   * @param seed the trial's, which is the same for every contender
   * @param maxKeyBytes the engine's limit. Where keys reach it, no seek aims just past a key
   */
  public Generator(Scenario scenario, long seed, int maxKeyBytes) {
    this.scenario = scenario;
    this.seed = seed;
    this.roomAfterKeys = scenario.data().longestKey() < maxKeyBytes;
    this.pool = new ValuePool(scenario.data(), seed);
    this.versions = new Versions(scenario);
  }

  /** Returns the scenario. */
  public Scenario scenario() {
    return scenario;
  }

  /** Returns the trial's seed. */
  public long seed() {
    return seed;
  }

  /** Returns how writes are numbered. */
  public Versions versions() {
    return versions;
  }

  /** Starts a thread's operations. */
  public Script script(int stage, int thread) {
    return new Script(new Share(scenario, seed, stage, thread), versions, roomAfterKeys);
  }

  /** Returns keys for one thread. */
  public Keys keys() {
    return Keys.of(scenario.data());
  }

  /** Returns a maker of values for one thread. */
  public ValueMaker maker() {
    return new ValueMaker(pool, versions);
  }

  /** Returns a reader of values for one thread. */
  public ValueReader reader() {
    return new ValueReader(
        pool, versions, scenario.has(Operation.MERGE) ? scenario.mostThreads() : 0);
  }

  /** Returns the quick check of pages that hold one version, if the data has one. */
  public @Nullable PageTemplate pageTemplate(long version, boolean backwards) {
    return PageTemplate.of(pool, versions, version, backwards);
  }

  /** Returns whether every value is long enough to tell its write from all others. */
  public static boolean tellsAllWritesApart(Dataset data) {
    return data.values() != ValueKind.RAMP
        && data.values() != ValueKind.COUNTER
        && data.valueSize().min() >= ValuePool.STAMP;
  }
}
