package dev.kvbench.engine.tidesdb.internal;

import com.kenai.jffi.MemoryIO;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Packed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Memory that Java and the glue share. Unlike an allocated direct buffer it is freed on close, not
 * by the collector, and does not count against a limit that follows the heap's size.
 */
final class NativeBuffer {
  private static final ByteBuffer NONE = ByteBuffer.allocate(0);

  private long address;
  private ByteBuffer bytes = NONE;

  /** Returns a view of {@code size} bytes or more. Growing loses the content. */
  ByteBuffer reserve(int size) {
    if (size > bytes.capacity()) {
      int capacity = (int) Math.min(Integer.MAX_VALUE, size + size / 4L + 256);
      free();
      address = MemoryIO.getInstance().allocateMemory(capacity, false);
      if (address == 0) {
        throw new OutOfMemoryError("no native memory for a buffer of " + capacity + " bytes");
      }
      bytes =
          MemoryIO.getInstance()
              .newDirectByteBuffer(address, capacity)
              .order(ByteOrder.LITTLE_ENDIAN);
    }
    return bytes;
  }

  /** Fills it with one packed write, and returns that write's length. */
  int putWrite(byte kind, Bytes key, Bytes value) {
    int valueAt = Packed.WRITE_HEADER + key.length();
    reserve(valueAt + value.length())
        .put(0, kind)
        .putInt(1, key.length())
        .putInt(5, value.length())
        .put(Packed.WRITE_HEADER, key.array(), key.offset(), key.length())
        .put(valueAt, value.array(), value.offset(), value.length());
    return valueAt + value.length();
  }

  /** Fills it with the bounds of a range, end to end. */
  void putBounds(Bytes from, Bytes to) {
    reserve(Math.max(1, from.length() + to.length()))
        .put(0, from.array(), from.offset(), from.length())
        .put(from.length(), to.array(), to.offset(), to.length());
  }

  long address() {
    return address;
  }

  void free() {
    bytes = NONE;
    if (address != 0) {
      MemoryIO.getInstance().freeMemory(address);
      address = 0;
    }
  }
}
