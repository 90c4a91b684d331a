package dev.kvbench.internal.check;

import java.util.Arrays;

/**
 * Remembers a thread's last acknowledged put or delete of some thousand keys, which its own reads
 * must see. Hot keys are among them, whether or not the {@link History} has them.
 */
final class OwnWrites {
  /** Says that nothing is remembered of a key. */
  static final long UNKNOWN = Long.MIN_VALUE;

  private static final int SLOTS = 4096;

  /** Pairs of a key's index and its version. */
  private final long[] acknowledged = new long[2 * SLOTS];

  private final long[] pending = new long[2 * SLOTS];
  private long pendingCount;

  OwnWrites() {
    Arrays.fill(acknowledged, UNKNOWN);
  }

  void collected(long index, long version) {
    int at = place(pendingCount++);
    pending[at] = index;
    pending[at + 1] = version;
  }

  void applied() {
    if (pendingCount > SLOTS) {
      // Only the batch's last writes are known, and the others may have outdated any entry.
      Arrays.fill(acknowledged, UNKNOWN);
    }
    for (long i = Math.max(0, pendingCount - SLOTS); i < pendingCount; i++) {
      long index = pending[place(i)];
      acknowledged[place(index)] = index;
      acknowledged[place(index) + 1] = pending[place(i) + 1];
    }
    pendingCount = 0;
  }

  /** Returns the version of the last write, or {@link #UNKNOWN}. */
  long last(long index) {
    return acknowledged[place(index)] == index ? acknowledged[place(index) + 1] : UNKNOWN;
  }

  private static int place(long number) {
    return ((int) number & (SLOTS - 1)) * 2;
  }
}
