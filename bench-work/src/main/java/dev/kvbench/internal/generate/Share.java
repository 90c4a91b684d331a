package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;

/**
 * One thread's part of one stage. Shares are contiguous and differ by one pick at most.
 *
 * @param seed the trial's, which is the same for every contender
 */
public record Share(Scenario scenario, long seed, int stage, int thread) {
  /** Returns the stage's phase. */
  public Phase phase() {
    return scenario.stage(stage);
  }

  /** Returns how many operations the thread does unless its time runs out. */
  public long operations() {
    long total = phase().extent().operations();
    if (total == Extent.UNCOUNTED) {
      return total;
    }
    int perKey = scenario.operationsPerKey(stage);
    long picks = scenario.picks(stage);
    return Math.min(total, boundary(picks, thread + 1) * perKey)
        - Math.min(total, boundary(picks, thread) * perKey);
  }

  /** Returns where the {@code part}-th of the threads' equal parts of {@code total} begins. */
  public long boundary(long total, int part) {
    int threads = phase().threads();
    return total / threads * part + Math.min(part, total % threads);
  }

  /** Returns among how many the pattern picks: keys, or the groups that range deletes cover. */
  long choices() {
    return phase().mix().isOnly(Operation.DELETE_RANGE)
        ? scenario.groups(stage)
        : scenario.data().keys();
  }

  long firstPick() {
    return boundary(
        phase().extent().operations() == Extent.UNCOUNTED ? choices() : scenario.picks(stage),
        thread);
  }

  long firstInsert() {
    return scenario.firstFreeIndex(stage) + thread;
  }

  long stageSeed() {
    return Rng.derive(seed, 100L + stage);
  }

  long threadSeed() {
    return Rng.derive(stageSeed(), 100L + thread);
  }
}
