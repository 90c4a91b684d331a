package dev.kvbench.internal.trace;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The records that wait to be written, in one order for all threads. A call enters before it
 * returns to the application, so whatever order the application keeps between calls is the order
 * here.
 */
final class Spool {
  private static final int MOST_WAITING_BYTES = 16 << 20;

  private final int blockBytes;
  private final Duration patience;
  private final Deque<Records> full = new ArrayDeque<>();
  private final Deque<Records> spare = new ArrayDeque<>();
  private Records open;
  private long waitingBytes;
  private boolean shut;

  Spool(int blockBytes, Duration patience) {
    this.blockBytes = blockBytes;
    this.patience = patience;
    this.open = fresh();
  }

  /** Adds a call, or returns false if the spool is shut. It shuts if no room comes in time. */
  synchronized boolean add(Records call, long micros, int thread) {
    if (makeRoom()) {
      open.time(micros, thread);
      open.append(call.array(), 0, call.length());
    }
    return !shut;
  }

  /** Likewise adds records that have no time. */
  synchronized boolean add(Records records) {
    if (makeRoom()) {
      open.append(records.array(), 0, records.length());
    }
    return !shut;
  }

  /** Takes nothing more, and lets waiting threads go. */
  synchronized void shut() {
    shut = true;
    notifyAll();
  }

  /** Waits for a full block, at most so long, and returns whether there is one. */
  synchronized boolean awaitBlock(long millis) {
    long end = System.nanoTime() + MILLISECONDS.toNanos(millis);
    while (full.isEmpty() && !shut && System.nanoTime() - end < 0) {
      pause(end);
    }
    return !full.isEmpty();
  }

  /** Ends the open block, though it is not full. */
  synchronized void seal() {
    if (open.length() > 0) {
      Records next = spare.isEmpty() ? fresh() : spare.pop();
      full.add(open);
      waitingBytes += open.length();
      open = next;
      notifyAll();
    }
  }

  /** Returns the number of ended blocks. */
  synchronized int blocks() {
    return full.size();
  }

  /** Returns the oldest ended block, which stays until it is {@linkplain #release released}. */
  synchronized Records oldest() {
    return full.element();
  }

  synchronized void release() {
    Records block = full.remove();
    waitingBytes -= block.length();
    block.clear();
    if (spare.size() < 4) {
      spare.push(block);
    }
    notifyAll();
  }

  private boolean makeRoom() {
    if (open.length() >= blockBytes) {
      awaitWriter();
      if (waitingBytes >= MOST_WAITING_BYTES) {
        // At once, so that no later call enters after a gap.
        shut();
      } else {
        seal();
      }
    }
    return !shut;
  }

  private void awaitWriter() {
    long end = System.nanoTime() + patience.toNanos();
    boolean interrupted = false;
    while (waitingBytes >= MOST_WAITING_BYTES && !shut && System.nanoTime() - end < 0) {
      interrupted |= pause(end);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns whether an interrupt ended the pause. */
  @SuppressWarnings("WaitNotInLoop") // Its callers loop.
  private boolean pause(long endNanos) {
    try {
      NANOSECONDS.timedWait(this, endNanos - System.nanoTime());
      return false;
    } catch (InterruptedException e) {
      return true;
    }
  }

  private Records fresh() {
    return new Records(blockBytes + blockBytes / 8);
  }
}
