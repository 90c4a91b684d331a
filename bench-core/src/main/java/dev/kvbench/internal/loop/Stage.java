package dev.kvbench.internal.loop;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.source.Work;

/** One stage of some work, ready to run on a store. */
public record Stage(KvStore store, Work work, int number, Clock clock) {
  /** Prepares a stage on the machine's clock. */
  public static Stage of(KvStore store, Work work, int number) {
    return new Stage(store, work, number, new Clock());
  }

  /** Returns what the stage does. */
  public Phase phase() {
    return work.scenario().stage(number);
  }
}
