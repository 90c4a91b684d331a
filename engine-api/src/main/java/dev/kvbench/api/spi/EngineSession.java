package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;

/**
 * A way into a store for one thread at a time, though not always the same one. No method allocates
 * on the Java heap once its buffers have grown. It always sees the newest acknowledged writes.
 */
public interface EngineSession {
  /** Stores a value. */
  void put(Bytes key, Bytes value);

  /** Points {@code value} at a buffer of this session that holds the key's value, if it has one. */
  boolean get(Bytes key, Bytes value);

  /** Removes a key, present or not. */
  void delete(Bytes key);

  /** Appends to a key's value atomically; an absent key counts as empty. */
  void merge(Bytes key, Bytes operand);

  /** Applies {@code count} writes (one or more), laid out as in {@link Packed}, atomically. */
  void write(byte[] packed, int length, int count);

  /** Opens a cursor that stays usable while this session writes or has other cursors. */
  EngineCursor cursor();

  /** Frees the session. */
  void close();
}
