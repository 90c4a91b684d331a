package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;

/** What a trace knows of a value: its bytes, only its size, or nothing. Readers reuse one. */
public final class Value {
  /** The size of a value that a get did not find. */
  public static final int ABSENT = -1;

  /** The size of an answer that the trace does not hold. */
  public static final int UNKNOWN = -2;

  /** The compressibility where the trace does not hold it. */
  public static final int UNKNOWN_PERCENT = -1;

  private final Bytes bytes = new Bytes();
  private boolean hasBytes;
  private int size = UNKNOWN;
  private int compressedPercent = UNKNOWN_PERCENT;

  /** Becomes a view of these bytes. */
  public Value wrap(byte[] array, int offset, int length) {
    bytes.wrap(array, offset, length);
    hasBytes = true;
    size = length;
    compressedPercent = UNKNOWN_PERCENT;
    return this;
  }

  /** Becomes a size alone, or {@link #ABSENT} or {@link #UNKNOWN}. */
  public Value sized(int newSize) {
    return sized(newSize, UNKNOWN_PERCENT);
  }

  /** Becomes a size, of a value that compresses among its like to so many percent of that. */
  public Value sized(int newSize, int percent) {
    hasBytes = false;
    size = newSize;
    compressedPercent = percent;
    return this;
  }

  /** Returns whether {@link #bytes()} means anything. */
  public boolean hasBytes() {
    return hasBytes;
  }

  /** Returns the bytes, which are valid until the next event. */
  public Bytes bytes() {
    return bytes;
  }

  /** Returns the number of bytes, or {@link #ABSENT} or {@link #UNKNOWN}. */
  public int size() {
    return size;
  }

  /** Returns 0 to 100, or {@link #UNKNOWN_PERCENT}. */
  public int compressedPercent() {
    return compressedPercent;
  }
}
