package dev.kvbench.api;

import java.util.Arrays;
import java.util.Objects;

/**
 * A reusable view of part of an array. It copies nothing, so that a loop can pass keys and values
 * without allocating. Not thread-safe.
 */
public final class Bytes {
  private static final byte[] NONE = {};

  private byte[] array = NONE;
  private int offset;
  private int length;

  /** Makes an empty view. */
  public Bytes() {}

  /** Returns a new view of all of {@code array}. */
  public static Bytes of(byte[] array) {
    return new Bytes().wrap(array, 0, array.length);
  }

  /** Points this view at {@code length} bytes of {@code array} and returns it. */
  public Bytes wrap(byte[] array, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, array.length);
    // Skipping the store spares the collector's write barrier, on which threads can contend.
    if (this.array != array) {
      this.array = array;
    }
    this.offset = offset;
    this.length = length;
    return this;
  }

  /** Returns the array behind this view. */
  public byte[] array() {
    return array;
  }

  /** Returns where the view starts in {@link #array()}. */
  public int offset() {
    return offset;
  }

  /** Returns the number of bytes in view. */
  public int length() {
    return length;
  }

  /** Returns a copy of the bytes in view. */
  public byte[] toArray() {
    return Arrays.copyOfRange(array, offset, offset + length);
  }
}
