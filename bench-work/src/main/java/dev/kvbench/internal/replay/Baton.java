package dev.kvbench.internal.replay;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;

/** Where the threads of a replay say how far they are, and wait for each other. */
final class Baton {
  /** Keeps each thread's figure on a cache line of its own. */
  private static final int STRIDE = 16;

  private static final int SPINS = 200;
  private static final int YIELDS = 50;
  private static final long NAP_NANOS = 20_000;

  private final AtomicLongArray passed;
  private volatile boolean abandoned;

  Baton(int threads) {
    passed = new AtomicLongArray((threads + 1) * STRIDE);
  }

  void finished(int thread, long number) {
    passed.setRelease((thread + 1) * STRIDE, number + 1);
  }

  @SuppressWarnings("ThreadPriorityCheck") // The awaited thread may need this core.
  void await(int thread, long number) {
    for (long tries = 0; passed.getAcquire((thread + 1) * STRIDE) <= number; tries++) {
      if (abandoned) {
        throw new CancellationException("another thread of the replay has failed");
      } else if (tries < SPINS) {
        Thread.onSpinWait();
      } else if (tries < SPINS + YIELDS) {
        Thread.yield();
      } else {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }

  void abandon() {
    abandoned = true;
  }
}
