package dev.kvbench.engine.plugin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.kenai.jffi.MemoryIO;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The native memory through which one thread's calls pass: a block of ours with the structs and the
 * arguments' bytes, and the plugin's buffer with its answer.
 */
final class Exchange implements AutoCloseable {
  private static final MemoryIO MEMORY = MemoryIO.getInstance();

  // The block starts with a kvb_buffer, a place for a handle, and two kvb_slices, which
  // together are a kvb_range.
  private static final int OUT_DATA = 0;
  private static final int OUT_LENGTH = 8;
  private static final int HANDLE = 24;
  private static final int FIRST = 32;
  private static final int SECOND = 48;
  private static final int BYTES = 64;

  private final Functions functions;
  private final String engine;
  private long address;
  private ByteBuffer block;
  private long answerAddress;
  private ByteBuffer answer = ByteBuffer.allocate(0);
  private byte[] found = new byte[256];

  Exchange(Plugin plugin, String engine) {
    this.functions = plugin.functions();
    this.engine = engine;
    block = resize(1024);
  }

  /** Copies an argument in and returns its slice. It may move the block, so it comes first. */
  long first(Bytes bytes) {
    return first(bytes.array(), bytes.offset(), bytes.length(), 0);
  }

  /** Like {@link #first(Bytes)}, leaving room for a second argument. */
  long first(byte[] array, int offset, int length, int room) {
    long needed = (long) BYTES + length + room;
    if (needed > block.capacity()) {
      block = resize(needed + Math.min(needed / 2, 1 << 20));
    }
    return place(FIRST, BYTES, array, offset, length);
  }

  /** Copies in the argument for which {@link #first} left room, and returns its slice. */
  long second(Bytes bytes) {
    int at = BYTES + (int) block.getLong(FIRST + Long.BYTES);
    return place(SECOND, at, bytes.array(), bytes.offset(), bytes.length());
  }

  /** Copies two bounds in and returns their {@code kvb_range}. It may move the block too. */
  long range(Bytes from, Bytes to) {
    long range = first(from.array(), from.offset(), from.length(), to.length());
    second(to);
    return range;
  }

  /** Returns the emptied {@code kvb_buffer}. */
  long out() {
    block.putLong(OUT_LENGTH, 0);
    return address;
  }

  /** Returns where a call may leave a store, a cursor, a snapshot or a transaction. */
  long handlePlace() {
    return address + HANDLE;
  }

  /** Returns what a call with that status left at the {@link #handlePlace}. */
  long handle(int status) {
    check(status);
    return block.getLong(HANDLE);
  }

  /** Returns a call's status, unless it is a failure. */
  int check(int status) {
    if (status >= 0) {
      return status;
    }
    String message = engine + ": " + (answerLength() > 0 ? text() : "failed without a message");
    throw status == Functions.BAD_OPTION
        ? new IllegalArgumentException(message)
        : new KvException(message);
  }

  /**
   * Returns whether a get found its key, and if so points {@code value} at a copy of the answer.
   */
  boolean value(int status, Bytes value) {
    if (check(status) == Functions.ABSENT) {
      return false;
    }
    int length = answerLength();
    if (length > found.length) {
      found = Packed.grow(found, length);
    }
    copyAnswer(found, 0);
    value.wrap(found, 0, length);
    return true;
  }

  /** Adds a cursor's answer to a page, and returns whether more rows may follow. */
  boolean rows(int status, int limit, Page page) {
    append(check(status), page);
    return status >= limit || answerLength() >= Functions.PAGE_BYTES;
  }

  /** Adds a multi-get's answer to a page. */
  void items(int status, int keys, Page page) {
    if (check(status) != keys) {
      throw new KvException(
          engine + ": a multi-get of " + keys + " keys gave " + status + " answers");
    }
    append(keys, page);
  }

  private void append(int count, Page page) {
    int bytes = answerLength();
    copyAnswer(page.reserve(bytes), page.length());
    page.advance(count, bytes);
  }

  /** One that no array can hold is then refused by {@link Packed#grow}. */
  private int answerLength() {
    return (int) Math.min(block.getLong(OUT_LENGTH), Integer.MAX_VALUE);
  }

  private void copyAnswer(byte[] array, int offset) {
    long data = block.getLong(OUT_DATA);
    int length = answerLength();
    if (length > 0) {
      if (data != answerAddress) {
        // The view spans more than the buffer, so that it lasts until the buffer moves.
        answer = MEMORY.newDirectByteBuffer(data, Integer.MAX_VALUE);
        answerAddress = data;
      }
      answer.get(0, array, offset, length);
    }
  }

  String text() {
    byte[] bytes = new byte[answerLength()];
    copyAnswer(bytes, 0);
    return new String(bytes, UTF_8);
  }

  @Override
  public void close() {
    functions.kvb_buffer_free(address);
    MEMORY.freeMemory(address);
  }

  private long place(int slice, int at, byte[] array, int offset, int length) {
    block.put(at, array, offset, length);
    block.putLong(slice, address + at).putLong(slice + Long.BYTES, length);
    return address + slice;
  }

  private ByteBuffer resize(long wanted) {
    int size = (int) Math.min(wanted, Integer.MAX_VALUE);
    long moved = MEMORY.allocateMemory(size, true);
    if (moved == 0) {
      throw new KvException(engine + ": no native memory for " + size + " bytes of arguments");
    }
    if (address != 0) {
      MEMORY.copyMemory(address, moved, BYTES);
      MEMORY.freeMemory(address);
    }
    address = moved;
    return MEMORY.newDirectByteBuffer(moved, size).order(ByteOrder.nativeOrder());
  }
}
