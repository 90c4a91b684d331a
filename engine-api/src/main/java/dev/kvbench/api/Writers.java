package dev.kvbench.api;

import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a store's writes apart from its transactions. It refuses a write from inside a
 * transaction's body, which would wait for that transaction or defeat it. Where a transaction or a
 * backup is emulated, it also has the lock that keeps writers out.
 *
 * <p>Until the first of these, a write pays only for reading {@link #engaged()}.
 */
final class Writers {
  private final Iterable<Session> sessions;
  private final @Nullable ReadWriteLock lock;
  private final ThreadLocal<Boolean> inTransaction = ThreadLocal.withInitial(() -> false);
  private volatile boolean engaged;
  private volatile boolean allTakeTheLock;

  Writers(Iterable<Session> sessions, boolean locking) {
    this.sessions = sessions;
    this.lock = locking ? new ReentrantReadWriteLock() : null;
  }

  boolean engaged() {
    return engaged;
  }

  /** Makes all writes go through {@link #enter}. The caller is inside no session's gate. */
  void engage() {
    if (!allTakeTheLock) {
      engaged = true;
      if (lock != null) {
        sessions.forEach(session -> session.writeGate().awaitUnguardedWrite());
      }
      allTakeTheLock = true;
    }
  }

  void checkOutsideTransaction(String action) {
    if (engaged && inTransaction.get()) {
      throw new IllegalStateException(
          "cannot " + action + " inside a transaction; use the Transaction that its body is given");
    }
  }

  void markTransaction(boolean running) {
    inTransaction.set(running);
  }

  void enter(boolean alone) {
    if (lock != null) {
      (alone ? lock.writeLock() : lock.readLock()).lock();
    }
  }

  void leave(boolean alone) {
    if (lock != null) {
      (alone ? lock.writeLock() : lock.readLock()).unlock();
    }
  }
}
