package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;

/**
 * Reads the rows of one range after another, in either direction. Pages are filled as by an {@link
 * EngineCursor}, and the end is the end of the range. With {@link
 * dev.kvbench.api.Capability#SNAPSHOT_CURSOR} every range is seen as it was when the cursor was
 * opened.
 */
public interface EngineRangeCursor {
  /**
   * Starts on the keys at or after {@code from} and before {@code to}. An empty bound is open.
   * Otherwise {@code from} is below {@code to}, and neither is longer than the longest key. The
   * views are valid only during this call.
   *
   * @param backwards whether to start at the highest key and go down; only with {@link
   *     dev.kvbench.api.Ability#REVERSE_CURSOR}
   */
  boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page);

  /** Reads on after the last row returned, in the same range and direction. */
  boolean next(int limit, Page page);

  /** Frees the cursor. */
  void close();
}
