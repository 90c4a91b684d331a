package dev.kvbench.internal.source;

import dev.kvbench.internal.scenario.Scenario;

/** What one store is asked to do, stage after stage. */
public interface Work {
  /** Returns the stages, with their operations and threads. */
  Scenario scenario();

  /** Starts a thread's part of a stage. Call it on that thread. */
  Source source(int stage, int thread);

  /** Says that a thread has failed, so that no other goes on waiting for it. */
  default void abandon() {}

  /** Returns what checks the store afterwards, once all sources of the phases are closed. */
  Audit audit();
}
