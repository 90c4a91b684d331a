package dev.kvbench.engine.rocksdb.internal;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Keeps commits apart from the writes that RocksDB's check of a commit can miss. It always misses a
 * range delete of a key that has left the memtable. When it checks commits in parallel, it also
 * misses a plain write that comes between the check and the commit.
 */
final class CommitOrder {
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final boolean parallelChecks;
  private volatile boolean inUse;
  private volatile long rangeDeletes;

  CommitOrder(boolean parallelChecks) {
    this.parallelChecks = parallelChecks;
  }

  /** Returns whether every plain write must hold {@link #forWrite}. */
  boolean guardsWrites() {
    return parallelChecks;
  }

  Lock forWrite() {
    return lock.readLock();
  }

  Lock forCommit() {
    return parallelChecks ? lock.writeLock() : lock.readLock();
  }

  /** Precedes a session's first transaction, and waits for the range deletes that go uncounted. */
  void use() {
    if (!inUse) {
      lock.writeLock().lock();
      try {
        inUse = true;
      } finally {
        lock.writeLock().unlock();
      }
    }
  }

  /** Returns a number that changes with each range delete, but not while a commit has its lock. */
  long rangeDeletes() {
    return rangeDeletes;
  }

  /** Runs a range delete, side by side with others for as long as there are no transactions. */
  @SuppressWarnings("NonAtomicVolatileUpdate") // The lock admits one writer.
  void deleteRange(Runnable delete) {
    lock.readLock().lock();
    try {
      if (!inUse) {
        delete.run();
        return;
      }
    } finally {
      lock.readLock().unlock();
    }
    lock.writeLock().lock();
    try {
      delete.run();
    } finally {
      rangeDeletes++;
      lock.writeLock().unlock();
    }
  }
}
