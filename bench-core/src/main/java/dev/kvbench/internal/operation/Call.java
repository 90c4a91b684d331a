package dev.kvbench.internal.operation;

/** One thread's way of doing one kind of operation. */
public interface Call {
  /** Does the source's current operation, or collects it for a later call. */
  void run();

  /** Makes the call for what has been collected. */
  default void flush() {}
}
