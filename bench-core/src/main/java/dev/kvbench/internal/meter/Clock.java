package dev.kvbench.internal.meter;

/** The loop's time, which a test can replace. */
public interface Clock {
  /** The machine's monotonic clock, which all threads share. */
  Clock SYSTEM = new SystemClock();

  /** Returns the time in nanoseconds from some origin. */
  long nanos();

  /** Returns at that time, or as soon after it as it can. */
  void waitUntil(long nanos);
}
