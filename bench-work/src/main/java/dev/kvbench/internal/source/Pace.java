package dev.kvbench.internal.source;

/** When one thread's operations are due, in nanoseconds from the start of the stage. */
public interface Pace {
  /** Returns when the operation is due that has so many before it. */
  long dueNanos(long number);

  /** Returns how long so many operations last at least, or the rate would come out high. */
  long spanNanos(long operations);
}
