package dev.kvbench.engine.tidesdb.internal;

import static dev.kvbench.engine.tidesdb.internal.NativePage.BYTES;
import static dev.kvbench.engine.tidesdb.internal.NativePage.DATA;
import static dev.kvbench.engine.tidesdb.internal.NativePage.WANTED;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;

/** The reads of a session or of a snapshot, through the session's buffer. */
final class TidesReader implements EngineReader {
  /**
   * Up to this size the buffer grows to hold all answers, since one that did not fit is read again.
   */
  private static final int MOST_ANSWER_BYTES = 64 << 20;

  private final Failures failures;
  private final Glue glue;
  private final NativeBuffer buffer;
  private final long address;
  private byte[] found = new byte[256];

  TidesReader(Failures failures, NativeBuffer buffer, long address) {
    this.failures = failures;
    this.glue = failures.library().glue();
    this.buffer = buffer;
    this.address = address;
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    int needed = key.length();
    while (true) {
      ByteBuffer shared = buffer.reserve(needed).put(0, key.array(), key.offset(), key.length());
      long size = glue.kvb_get(address, buffer.address(), key.length(), shared.capacity());
      if (size == Failures.NOT_FOUND) {
        return false;
      }
      needed = Math.toIntExact(failures.check("read", size));
      if (needed <= shared.capacity()) {
        if (needed > found.length) {
          found = Packed.grow(found, needed);
        }
        shared.get(0, found, 0, needed);
        value.wrap(found, 0, needed);
        return true;
      }
    }
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    int room = Page.TARGET_BYTES;
    for (int at = 0; at < length; ) {
      int left = length - at;
      ByteBuffer shared =
          buffer.reserve(Math.addExact(DATA + room, left)).put(DATA, keys, at, left);
      long answered = glue.kvb_multi_get(address, buffer.address(), shared.capacity(), left);
      at += (int) failures.check("read", answered);
      NativePage.copy(shared, DATA + left, values);
      int wanted = shared.getInt(WANTED);
      room =
          Math.max(wanted, (int) Math.min(MOST_ANSWER_BYTES, 2L * shared.getInt(BYTES) + wanted));
    }
  }

  @Override
  public EngineCursor cursor() {
    return new TidesCursor(failures, buffer, glue.kvb_cursor_open(address));
  }

  @Override
  public EngineRangeCursor rangeCursor() {
    return new TidesCursor(failures, buffer, glue.kvb_range_cursor_open(address));
  }

  @Override
  public void close() {
    glue.kvb_session_close(address);
  }
}
