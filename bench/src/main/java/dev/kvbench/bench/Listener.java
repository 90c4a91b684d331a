package dev.kvbench.bench;

/**
 * Hears how a run is going, on the run's own threads and one call at a time. A slow listener delays
 * the run, and an exception from it ends the run.
 */
@FunctionalInterface
public interface Listener {
  /** A trial has ended. */
  void finished(Trial trial, Progress progress);

  /** A trial has begun or got further, which is said several times a second. */
  default void working(Progress progress) {}

  /** Something is worth knowing before the trial ends, such as that it is being repeated. */
  default void notice(String text, Progress progress) {}
}
