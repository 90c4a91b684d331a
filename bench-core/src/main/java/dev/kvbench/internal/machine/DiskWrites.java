package dev.kvbench.internal.machine;

import org.jspecify.annotations.Nullable;

/**
 * What a process wrote to disk in some time. The kernel's count for the process and the device's
 * count are both upper bounds, so the figure is the lower of them.
 *
 * @param dirtiedBytes the kernel's count for the process
 * @param unconfirmedBytes how much of the figure may not be the process's real writes
 * @param obstacle a clause that says why those could not be confirmed
 */
public record DiskWrites(long bytes, long dirtiedBytes, long unconfirmedBytes, String obstacle) {
  static final DiskWrites NONE = new DiskWrites(0, 0, 0, "");

  private static final double TOLERANCE = 0.1;

  /** Each processor adds to the machine's counters in batches, so they lag by about this. */
  private static final long LAG_BYTES = 256 << 10;

  /**
   * Weighs the counters' growth.
   *
   * @param synced whether the store's dirty pages were written out before the last reading
   */
  static DiskWrites of(WriteCounters grown, boolean synced, long pageBytes) {
    long dirtied = grown.dirtiedBytes();
    long unconfirmed = matchesWriteCalls(grown, pageBytes) ? 0 : dirtied;
    if (!synced) {
      return new DiskWrites(
          dirtied,
          dirtied,
          unconfirmed,
          "the phase did not wait for its writes to reach the device");
    }
    if (grown.deviceBytes() <= 0) {
      return new DiskWrites(
          dirtied, dirtied, unconfirmed, "the file system shows no device to check them against");
    }
    // Above 0 it is what others wrote back; below, what is still dirty in an open, deleted file.
    long others = grown.machineBytes() - (dirtied - grown.droppedBytes());
    long seen = grown.deviceBytes() + grown.droppedBytes();
    long most = Math.min(dirtied, seen + Math.max(0, -others));
    long least = Math.max(0, Math.min(most, seen - Math.max(0, others)));
    return new DiskWrites(
        most,
        dirtied,
        isNear(most, dirtied) ? Math.min(unconfirmed, most - least) : most - least,
        others < 0
            ? "some had not reached the device"
            : "other processes wrote to disk at the same time");
  }

  /** Returns whose counter gave the figure: {@code process} or {@code device}. */
  public String method() {
    return isNear(bytes, dirtiedBytes) ? "process" : "device";
  }

  /** Returns why the figure is only an upper bound, or null if it can be trusted. */
  public @Nullable String doubt() {
    return unconfirmedBytes <= LAG_BYTES || isNear(bytes - unconfirmedBytes, bytes)
        ? null
        : obstacle;
  }

  DiskWrites plus(DiskWrites later) {
    return new DiskWrites(
        bytes + later.bytes,
        dirtiedBytes + later.dirtiedBytes,
        unconfirmedBytes + later.unconfirmedBytes,
        later.unconfirmedBytes > unconfirmedBytes ? later.obstacle : obstacle);
  }

  /** An appender dirties what it passes, and at most one partly filled page again for each call. */
  private static boolean matchesWriteCalls(WriteCounters grown, long pageBytes) {
    return isNear(grown.dirtiedBytes(), grown.passedBytes())
        && isNear(grown.passedBytes() + grown.writeCalls() * pageBytes, grown.dirtiedBytes());
  }

  /** Returns whether {@code amount} falls short of {@code goal} by no more than the tolerance. */
  private static boolean isNear(long amount, long goal) {
    return (double) amount >= (1 - TOLERANCE) * (double) goal;
  }
}
