package dev.kvbench.engine.lmdb.internal;

import com.kenai.jffi.MemoryIO;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * An {@code MDB_val}: native bytes by address and length. lmdbjava's own buffers need either a JVM
 * flag or a new array for each call.
 */
final class Span {
  static final int LONGEST = 1 << 30;

  private static final int WINDOW_BITS = 30;
  private static final int WINDOW_SLOTS = 1024;

  /** Threads race to fill this, which is harmless because a window is immutable. */
  private static final @Nullable Window[] WINDOWS = new Window[WINDOW_SLOTS];

  /** A view of the address space that holds every span that starts in its first GiB. */
  private record Window(long number, ByteBuffer bytes) {}

  private long address;
  private int length;

  Span point(long newAddress, int newLength) {
    address = newAddress;
    length = newLength;
    return this;
  }

  long address() {
    return address;
  }

  int length() {
    return length;
  }

  void copyTo(byte[] array, int offset) {
    window().get(index(), array, offset, length);
  }

  /** Overwrites the bytes from {@code at} on. */
  void fill(int at, byte[] array, int offset, int count) {
    window().put(index() + at, array, offset, count);
  }

  private int index() {
    return (int) (address & ((1 << WINDOW_BITS) - 1));
  }

  /** A copy through a buffer is inlined, where one through JNI costs as much as a step of LMDB. */
  private ByteBuffer window() {
    long number = address >>> WINDOW_BITS;
    int slot = (int) (number % WINDOW_SLOTS);
    Window window = WINDOWS[slot];
    if (window == null || window.number() != number) {
      long start = number << WINDOW_BITS;
      window =
          new Window(number, MemoryIO.getInstance().newDirectByteBuffer(start, Integer.MAX_VALUE));
      WINDOWS[slot] = window;
    }
    return window.bytes();
  }
}
