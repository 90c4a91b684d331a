package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;

/** An iterator that the glue reads a page at a time. */
final class TidesCursor implements EngineCursor {
  // The fields of `struct page` in cursor.c.
  private static final int ROWS = 0;
  private static final int BYTES = 4;
  private static final int WANTED = 8;
  private static final int MORE = 12;
  private static final int DATA = 16;

  private static final int GO_ON = -1;

  private final Failures failures;
  private final Glue glue;
  private final NativeBuffer buffer;
  private final long address;

  TidesCursor(Failures failures, NativeBuffer buffer) {
    this.failures = failures;
    this.glue = failures.library().glue();
    this.buffer = buffer;
    this.address = failures.check("open a cursor", glue.kvb_cursor_open(failures.store()));
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    ByteBuffer shared = buffer.reserve(DATA + Page.TARGET_BYTES);
    shared.put(DATA, from.array(), from.offset(), from.length());
    return read(shared, from.length(), limit, page);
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
    int rows = shared.getInt(ROWS);
    if (rows == 0 && shared.getInt(WANTED) > 0) {
      return read(buffer.reserve(DATA + shared.getInt(WANTED)), GO_ON, limit, page);
    }
    int bytes = shared.getInt(BYTES);
    shared.get(DATA, page.reserve(bytes), page.length(), bytes);
    page.advance(rows, bytes);
    return shared.getInt(MORE) != 0;
  }
}
