package dev.kvbench.internal.check;

import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;

/** What the threads of one stage check their answers against. */
public final class StageRules {
  private final Expectation expected;
  private final boolean replayed;
  private final long lastPresentRank;

  /** Works out the rules for a stage. */
  public StageRules(Scenario scenario, int stage) {
    Mix mix = scenario.stage(stage).mix();
    Keys keys = Keys.of(scenario.data());
    expected = Expectation.during(scenario, stage);
    boolean walksUnordered =
        mix.has(Operation.SEEK, Operation.RANGE, Operation.SCAN) && !keys.isOrdered();
    replayed =
        !mix.writes() && !mix.has(Operation.COMPACT) && (!expected.isExact() || walksUnordered);
    long last = keys.isOrdered() ? expected.present() - 1 : Long.MIN_VALUE;
    for (long index = 0; walksUnordered && index < expected.present(); index++) {
      last = Math.max(last, keys.rank(keys.id(index)));
    }
    lastPresentRank = last;
  }

  /** Returns whether the keys in order are exactly the indexes below {@link #keyCount()}. */
  public boolean isDenseAndOrdered() {
    return !replayed && expected.isExact();
  }

  /** Returns a bound on the indexes that are present. */
  public long keyCount() {
    return expected.limit();
  }

  Expectation expected() {
    return expected;
  }

  /** Whether the stage only reads, and only a replay can tell if all its answers were right. */
  boolean isReplayed() {
    return replayed;
  }

  /** The place of the last key that is surely there; no cursor may end before it. */
  long lastPresentRank() {
    return lastPresentRank;
  }
}
