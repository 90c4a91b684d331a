package dev.kvbench.internal.source;

import dev.kvbench.api.EngineInfo;
import dev.kvbench.internal.scenario.Scenario;
import java.io.IOException;
import java.time.Duration;

/** Where a scenario's work comes from. Each process of a trial makes its own. */
public interface Origin {
  /** Returns the stages, with their operations and threads. */
  Scenario scenario();

  /** Returns whether the methods below may be called without {@link #prepare}. */
  default boolean isPrepared() {
    return true;
  }

  /** Does what all trials of the scenario share, and calls {@code progress} as it goes. */
  default void prepare(Runnable progress) throws IOException {}

  /** Returns whether no thread ever waits for another, so that each can take a break by itself. */
  default boolean hasIndependentThreads() {
    return false;
  }

  /** Returns what is equal for two origins with one seed only if their loads are the same. */
  default Object loadIdentity() {
    return scenario();
  }

  /** Returns the work of stage 0. */
  Work load(EngineInfo engine);

  /** Returns the work of the measured phases, which start from what the load left. */
  Work phases(EngineInfo engine);

  /**
   * Returns a small copy for an empty store, with its own load, that takes the same paths through
   * the code. It has one or two threads, and each phase takes about so long at most.
   */
  Work rehearsal(EngineInfo engine, Duration perPhase);
}
