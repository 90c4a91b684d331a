package dev.kvbench.engine.tidesdb.internal;

import com.kenai.jffi.MemoryIO;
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
