package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;

/**
 * Walks the keys of a {@linkplain EngineReader#multiGet multi-get} in their order, without
 * allocating. It is used as a {@link BatchReader} is.
 */
public final class KeyReader {
  private final Bytes key = new Bytes();
  private byte[] packed = {};
  private int length;
  private int next;

  /** Makes a reader of no keys. */
  public KeyReader() {}

  /** Stands before the first key, and returns this reader. */
  public KeyReader wrap(byte[] packed, int length) {
    // Skipping the store spares the collector's write barrier.
    if (this.packed != packed) {
      this.packed = packed;
    }
    this.length = length;
    next = 0;
    return this;
  }

  /** Moves to the next key, and returns whether there is one. */
  public boolean next() {
    if (next >= length) {
      return false;
    }
    key.wrap(packed, next + Packed.ITEM_HEADER, Packed.getInt(packed, next));
    next = key.offset() + key.length();
    return true;
  }

  /** Returns a view of the key, which {@link #next} moves. */
  public Bytes key() {
    return key;
  }
}
