package dev.kvbench.internal.generate;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes 8 bytes of an array at once, little-endian. */
public final class Words {
  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  /** Reads the 8 bytes from {@code at}. */
  public static long get(byte[] array, int at) {
    return (long) LONG.get(array, at);
  }

  /** Reads the first 8 of {@code length} bytes, or all if they are fewer. */
  public static long head(byte[] array, int at, int length) {
    if (length >= Long.BYTES) {
      return get(array, at);
    }
    long word = 0;
    for (int i = length - 1; i >= 0; i--) {
      word = (word << 8) | (array[at + i] & 0xff);
    }
    return word;
  }

  static void put(byte[] array, int at, long word) {
    LONG.set(array, at, word);
  }

  /** Writes as much of a word as fits in {@code length} bytes. */
  static void putHead(byte[] array, int at, int length, long word) {
    if (length >= Long.BYTES) {
      put(array, at, word);
      return;
    }
    for (int i = 0; i < length; i++) {
      array[at + i] = (byte) (word >>> (8 * i));
    }
  }

  /** Returns what {@link #head} reads back after {@link #putHead}. */
  static long truncate(long word, int length) {
    return length >= Long.BYTES ? word : word & ((1L << (8 * length)) - 1);
  }
}
