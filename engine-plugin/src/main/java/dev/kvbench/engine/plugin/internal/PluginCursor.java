package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.Page;

/** A {@code kvb_cursor}, which shares its session's memory. */
record PluginCursor(Functions functions, Exchange exchange, long cursor) implements EngineCursor {
  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    return read(exchange.first(from), limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    return read(0, limit, page);
  }

  @Override
  public void close() {
    functions.kvb_cursor_close(cursor);
  }

  private boolean read(long from, int limit, Page page) {
    return exchange.rows(
        functions.kvb_cursor_read(cursor, from, limit, exchange.out()), limit, page);
  }
}
