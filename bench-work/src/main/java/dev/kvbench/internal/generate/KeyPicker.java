package dev.kvbench.internal.generate;

/** One thread's choice of key indexes under a pattern. */
interface KeyPicker {
  /** Returns the index for the next operation, which writes or does not. */
  long pick(boolean write);

  /** Hears of a key that the thread inserted: its {@code count}-th. */
  default void inserted(long count) {}

  /** Returns whether the last pick is a key that this thread has written in this phase. */
  default boolean pickedOwnWrite() {
    return false;
  }
}
