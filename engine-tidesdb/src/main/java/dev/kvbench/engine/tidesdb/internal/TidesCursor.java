package dev.kvbench.engine.tidesdb.internal;

import static dev.kvbench.engine.tidesdb.internal.NativePage.DATA;
import static dev.kvbench.engine.tidesdb.internal.NativePage.MORE;
import static dev.kvbench.engine.tidesdb.internal.NativePage.ROWS;
import static dev.kvbench.engine.tidesdb.internal.NativePage.WANTED;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;

/** An iterator that the glue reads a page at a time. It seeks only in the way it was opened for. */
final class TidesCursor implements EngineCursor, EngineRangeCursor {
  private static final int GO_ON = -1;

  private final Failures failures;
  private final Glue glue;
  private final NativeBuffer buffer;
  private final long address;

  /** Takes the result of opening it. */
  TidesCursor(Failures failures, NativeBuffer buffer, long opened) {
    this.failures = failures;
    this.glue = failures.library().glue();
    this.buffer = buffer;
    this.address = failures.check("open a cursor", opened);
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    ByteBuffer shared = buffer.reserve(DATA + Page.TARGET_BYTES);
    shared.put(DATA, from.array(), from.offset(), from.length());
    return read(shared, from.length(), limit, page);
  }

  @Override
  public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
    buffer.putBounds(from, to);
    int code =
        glue.kvb_range(address, buffer.address(), from.length(), to.length(), backwards ? 1 : 0);
    if (code == Failures.NOT_FOUND) {
      return false;
    }
    failures.check("read rows", code);
    return next(limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    return read(buffer.reserve(DATA + Page.TARGET_BYTES), GO_ON, limit, page);
  }

  @Override
  public void close() {
    glue.kvb_cursor_close(address);
  }

  private boolean read(ByteBuffer shared, int keyLength, int limit, Page page) {
    failures.check(
        "read rows", glue.kvb_read(address, buffer.address(), shared.capacity(), keyLength, limit));
    if (shared.getInt(ROWS) == 0 && shared.getInt(WANTED) > 0) {
      return read(buffer.reserve(DATA + shared.getInt(WANTED)), GO_ON, limit, page);
    }
    NativePage.copy(shared, DATA, page);
    return shared.getInt(MORE) != 0;
  }
}
