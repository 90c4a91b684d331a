package dev.kvbench.internal.check;

import java.util.Arrays;

/** Remembers some of a thread's acknowledged puts and deletes, which its own reads must see. */
public final class RecentWrites {
  private static final int SLOTS = 4096;
  private static final long EMPTY = -1;

  /** An entry is a key's index, with one more bit that says whether it was deleted. */
  private final long[] acknowledged = new long[SLOTS];

  private final long[] pending = new long[SLOTS];
  private long pendingCount;

  RecentWrites() {
    Arrays.fill(acknowledged, EMPTY);
  }

  /** Notes a write that is not acknowledged yet. */
  public void submitted(long index, boolean delete) {
    pending[slot(pendingCount++)] = entry(index, delete);
  }

  /** Notes that all submitted writes are acknowledged. */
  public void acknowledged() {
    if (pendingCount > SLOTS) {
      // Only the batch's last writes are known, and the others may have outdated any entry.
      Arrays.fill(acknowledged, EMPTY);
    }
    for (long i = Math.max(0, pendingCount - SLOTS); i < pendingCount; i++) {
      long entry = pending[slot(i)];
      acknowledged[slot(entry >>> 1)] = entry;
    }
    pendingCount = 0;
  }

  /** Notes one acknowledged put. */
  public void acknowledged(long index) {
    acknowledged[slot(index)] = entry(index, false);
  }

  boolean has(long index, boolean delete) {
    return acknowledged[slot(index)] == entry(index, delete);
  }

  private static long entry(long index, boolean delete) {
    return (index << 1) | (delete ? 1 : 0);
  }

  private static int slot(long number) {
    return (int) number & (SLOTS - 1);
  }
}
