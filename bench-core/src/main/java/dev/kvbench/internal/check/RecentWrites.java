package dev.kvbench.internal.check;

import java.util.Arrays;

/** Remembers some of a thread's acknowledged writes, which its own reads must see. */
public final class RecentWrites {
  private static final int SLOTS = 4096;

  private final long[] acknowledged = new long[SLOTS];
  private final long[] pending = new long[SLOTS];
  private int pendingCount;

  RecentWrites() {
    Arrays.fill(acknowledged, -1);
  }

  /** Notes a write that is not acknowledged yet. */
  public void submitted(long index) {
    if (pendingCount < SLOTS) {
      pending[pendingCount++] = index;
    }
  }

  /** Notes that all submitted writes are acknowledged. */
  public void acknowledged() {
    while (pendingCount > 0) {
      acknowledged(pending[--pendingCount]);
    }
  }

  /** Notes one acknowledged write. */
  public void acknowledged(long index) {
    acknowledged[(int) index & (SLOTS - 1)] = index;
  }

  boolean has(long index) {
    return acknowledged[(int) index & (SLOTS - 1)] == index;
  }
}
