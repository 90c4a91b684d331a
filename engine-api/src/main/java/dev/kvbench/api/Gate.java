package dev.kvbench.api;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets one call at a time into a session's native handles, and none once they are freed. It costs
 * one uncontended compare-and-set a call, where a lock shared by the store would stop threads from
 * scaling.
 */
final class Gate {
  private static final int IDLE = 0;
  private static final int BUSY = 1;
  private static final int SHUT = 2;
  private static final long PAUSE_NANOS = 50_000;

  /** The state lies mid-array, so that no other thread's data shares its cache line. */
  private static final int STATE = 16;

  private final int[] cells = new int[2 * STATE];
  private static final VarHandle CELL = MethodHandles.arrayElementVarHandle(int[].class);

  /** Why calls are refused; null while they are not. */
  private volatile @Nullable String refusal;

  /** The thread that stays inside while a transaction's body runs. Only it can find itself here. */
  private @Nullable Thread holder;

  void enter() {
    if (refusal != null || !CELL.compareAndSet(cells, STATE, IDLE, BUSY)) {
      checkNotHeldByCaller();
      String reason = refusal;
      throw new IllegalStateException(
          reason != null
              ? reason
              : "two threads use one session or cursor at once; give each its own");
    }
  }

  /** Waits for the call in progress and enters, unless the gate is shut first. */
  boolean enterWhenIdle() {
    while (!CELL.compareAndSet(cells, STATE, IDLE, BUSY)) {
      if ((int) CELL.getVolatile(cells, STATE) == SHUT) {
        return false;
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    return true;
  }

  void leave() {
    CELL.setRelease(cells, STATE, IDLE);
  }

  /**
   * Notes, from inside, whether the caller's own code is running and might come to the gate again.
   */
  void hold(boolean held) {
    holder = held ? Thread.currentThread() : null;
  }

  void checkNotHeldByCaller() {
    if (Thread.currentThread().equals(holder)) {
      throw new IllegalStateException(
          "cannot use a session, or its cursors and snapshots, inside its own transaction; use the"
              + " Transaction that the body is given");
    }
  }

  /** Waits, without entering, until no call is in progress or {@code excused} says not to. */
  void awaitIdle(BooleanSupplier excused) {
    while ((int) CELL.getVolatile(cells, STATE) == BUSY && !excused.getAsBoolean()) {
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  /** Refuses new calls, waits for the one in progress and runs {@code freeing}, once only. */
  void shut(String reason, Runnable freeing) {
    refusal = reason;
    if (enterWhenIdle()) {
      try {
        freeing.run();
      } finally {
        CELL.setVolatile(cells, STATE, SHUT);
      }
    }
  }
}
