package dev.kvbench.api;

/** The order in which a {@link RangeCursor} reads. */
public enum Direction {
  /** From the lowest key up. */
  FORWARD,
  /** From the highest key down. */
  BACKWARD
}
