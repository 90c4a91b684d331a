package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.UnsupportedException;

/**
 * A way into a store for one thread at a time, though not always the same one. It always sees the
 * newest acknowledged writes. The array behind an argument is the caller's, so copy what is to be
 * kept.
 */
public interface EngineSession extends EngineReader {
  /** Stores a value. */
  void put(Bytes key, Bytes value);

  /** Points {@code value} at a buffer of this session that holds the key's value, if it has one. */
  @Override
  boolean get(Bytes key, Bytes value);

  /** Removes a key, present or not. */
  void delete(Bytes key);

  /** Appends to a key's value atomically; an absent key counts as empty. */
  void merge(Bytes key, Bytes operand);

  /** Applies {@code count} writes (one or more) atomically. A {@link BatchReader} reads them. */
  void write(byte[] packed, int length, int count);

  /** Opens a cursor that stays usable while this session writes or has other cursors. */
  @Override
  EngineCursor cursor();

  /**
   * Removes the keys at or after {@code from} and before {@code to}, atomically. The bounds are as
   * in {@link EngineRangeCursor#seek}. For {@link dev.kvbench.api.Ability#DELETE_RANGE}.
   */
  default void deleteRange(Bytes from, Bytes to) {
    throw new UnsupportedException("this engine does not implement deleteRange");
  }

  /**
   * Returns a reader of the store as it is now. It is called as the session is, never at the same
   * time, so the two may share buffers. For {@link dev.kvbench.api.Ability#SNAPSHOT}.
   */
  default EngineReader openSnapshot() {
    throw new UnsupportedException("this engine does not implement openSnapshot");
  }

  /**
   * Begins a transaction, and may return the same object each time. For {@link
   * dev.kvbench.api.Ability#TRANSACTION}.
   */
  default EngineTransaction beginTransaction() {
    throw new UnsupportedException("this engine does not implement beginTransaction");
  }

  /** Frees the session. */
  @Override
  void close();
}
