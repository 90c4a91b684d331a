package dev.kvbench.internal.source;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Rows;

/**
 * Hears of one thread's calls, and throws {@link WrongAnswer} at an answer that cannot be right.
 * Times are the loop's. The methods do nothing by default, for an engine that keeps nothing.
 */
public interface Answers {
  /** Accepts anything. */
  Answers UNCHECKED = new Answers() {};

  /** Takes the answer to the current get. */
  default void got(boolean found, Bytes value, long startNanos) {}

  /** Says that the current key joins the next multi-get. */
  default void asked() {}

  /** Takes the answer for a key of a multi-get. All come, in the order they were asked. */
  default void got(int position, boolean found, Bytes value, long startNanos) {}

  /** Begins the rows of the current operation, from a cursor that was opened at this time. */
  default void beginRows(long openedNanos) {}

  /**
   * Takes a whole page that stands on its first row, if that is quick and all its rows have the
   * first one's sizes; only those sizes may be read afterwards. Otherwise it returns false, and
   * each row must come by itself.
   */
  default boolean page(Rows rows) {
    return false;
  }

  /** Takes the next row. */
  default void row(Bytes key, Bytes value) {}

  /** Ends the rows; {@code atEnd} says that the cursor had no more within the bounds. */
  default void endRows(boolean atEnd) {}

  /** Returns whether it needs the three calls below. If not, they may be left out. */
  default boolean followsWrites() {
    return false;
  }

  /** Says that the current write is part of the next call that writes. */
  default void collected() {}

  /** Says that this call is about to start. */
  default void applying() {}

  /** Says that it has returned. */
  default void applied(long startNanos, long endNanos) {}
}
