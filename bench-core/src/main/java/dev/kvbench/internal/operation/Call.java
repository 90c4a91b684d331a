package dev.kvbench.internal.operation;

import dev.kvbench.api.Bytes;

/** One thread's way of doing one kind of operation. */
public interface Call {
  /**
   * Does the source's current operation, or collects it for a later call. The loop fetches the key,
   * so that the processor makes it while it finds the call.
   */
  void run(Bytes key);

  /** Makes the call for what has been collected. */
  default void flush() {}
}
