package dev.kvbench.internal.meter;

import java.util.concurrent.locks.LockSupport;

/** The machine's clock. */
final class SystemClock implements Clock {
  /** Parking overshoots by about this much, so the rest of a wait is spun. */
  private static final long PARK_SLACK_NANOS = 80_000;

  @Override
  public long nanos() {
    return System.nanoTime();
  }

  @Override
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
