package dev.kvbench.internal.meter;

import java.util.concurrent.locks.LockSupport;

/**
 * The machine's monotonic clock. A test can replace it; being no interface, it costs no type check.
 */
public class Clock {
  /** Parking overshoots by about this much, so the rest of a wait is spun. */
  private static final long PARK_SLACK_NANOS = 80_000;

  /** Returns the time in nanoseconds from an origin that all threads share. */
  public long nanos() {
    return System.nanoTime();
  }

  /** Returns at that time, or as soon after it as it can. */
  public void waitUntil(long nanos) {
    for (long wait = nanos - nanos(); wait > 0; wait = nanos - nanos()) {
      if (wait > PARK_SLACK_NANOS) {
        LockSupport.parkNanos(wait - PARK_SLACK_NANOS);
      } else {
        Thread.onSpinWait();
      }
    }
  }
}
