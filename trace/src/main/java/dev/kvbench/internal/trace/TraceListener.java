package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;

/** Hears of what a trace holds, in its order. Bytes and events are valid only during the call. */
public interface TraceListener {
  /** Takes a space, before anything that is in it. */
  default void space(Space space) {}

  /** Takes the text of a RocksDB store's OPTIONS file. */
  default void options(String store, String text) {}

  /** Takes a row that a space held before its first operation. */
  default void row(int space, Bytes key, Value value) {}

  /** Takes an operation. */
  default void event(Event event) {}

  /**
   * Says that the rows are not all that the stores held: the format has none, or they are a sample.
   * It comes before the first operation on such a store.
   */
  default void lacksRows() {}

  /**
   * Takes a sentence for the report: what the format lacks and what is assumed in its place, calls
   * that were not understood, a torn last record, or why the recording stopped.
   */
  default void note(String sentence) {}
}
