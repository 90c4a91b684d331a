package dev.kvbench.api.spi;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The layouts in which batches and rows cross to native code. Lengths are 32-bit little-endian and
 * nothing is aligned. Java code uses {@link BatchReader}, {@link KeyReader} and {@link Page}
 * instead.
 *
 * <pre>
 * write: kind (1 byte), key length, value length, key, value
 * row:   key length, value length, key, value
 * item:  length, bytes; a multi-get's key, or its answer, whose length is -1 for an absent key
 * </pre>
 */
public final class Packed {
  /** The kind of a put. */
  public static final byte PUT = 0;

  /** The kind of a delete, whose value length is 0. */
  public static final byte DELETE = 1;

  /** The kind of a merge. */
  public static final byte MERGE = 2;

  /** Bytes before a write's key. */
  public static final int WRITE_HEADER = 9;

  /** Bytes before a row's key. */
  public static final int ROW_HEADER = 8;

  /** Bytes before an item's own. */
  public static final int ITEM_HEADER = 4;

  /** The length in the answer for an absent key. No bytes follow it. */
  public static final int ABSENT = -1;

  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;
  private static final int DOUBLING_LIMIT = 64 << 20;
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Packed() {}

  /** Returns the error for a write of no kind named here. None of its batch may be applied. */
  public static IllegalArgumentException unknownKind(byte kind) {
    return new IllegalArgumentException("unknown kind of write in a batch: " + kind);
  }

  /** Reads a length. */
  public static int getInt(byte[] array, int at) {
    return (int) INT.get(array, at);
  }

  /** Writes a length. */
  public static void putInt(byte[] array, int at, int value) {
    INT.set(array, at, value);
  }

  /** Returns {@code array} if it holds {@code needed} bytes, else a larger copy that does. */
  public static byte[] grow(byte[] array, long needed) {
    if (needed <= array.length) {
      return array;
    }
    if (needed > LARGEST_ARRAY) {
      throw new IllegalArgumentException("a batch or page is too large: the limit is 2 GiB");
    }
    long roomy =
        (long) array.length + Math.max(Math.min(array.length, DOUBLING_LIMIT), array.length / 4);
    return Arrays.copyOf(array, (int) Math.min(LARGEST_ARRAY, Math.max(needed, roomy)));
  }
}
