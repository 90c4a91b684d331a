package dev.kvbench.internal.process;

/** What can be seen of a child that says nothing. */
interface Vitals {
  /** Returns the bytes that it has read from and written to disk, or 0 if that is unknown. */
  long diskBytes();

  /** Returns the size of the store that it works on, or 0 if that is unknown. */
  long storeBytes();

  /** Returns whether a signal or a debugger has stopped it. */
  boolean isStopped();
}
