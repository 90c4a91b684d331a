package dev.kvbench.internal.loop;

import java.time.Duration;

/** How long a stage's slices are. They grow with its time, so that a brief stage has many too. */
public record SliceLengths(Duration shortest, Duration longest) {
  private static final int PARTS = 10;

  /** Returns slices of one length. */
  public static SliceLengths of(Duration length) {
    return new SliceLengths(length, length);
  }

  /** Returns the length of one that begins after so much work. */
  long nanosAfter(long workNanos) {
    return Math.max(shortest.toNanos(), Math.min(longest.toNanos(), workNanos / PARTS));
  }
}
