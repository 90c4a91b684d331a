package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;

/** A {@code kvb_cursor} that is read by ranges, and shares its session's memory. */
final class PluginRangeCursor implements EngineRangeCursor {
  private final Functions functions;
  private final Exchange exchange;
  private final long cursor;
  private int direction;

  PluginRangeCursor(Functions functions, Exchange exchange, long cursor) {
    this.functions = functions;
    this.exchange = exchange;
    this.cursor = cursor;
  }

  @Override
  public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
    direction = backwards ? 1 : 0;
    return read(exchange.range(from, to), limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    return read(0, limit, page);
  }

  @Override
  public void close() {
    functions.kvb_cursor_close(cursor);
  }

  private boolean read(long range, int limit, Page page) {
    int status = functions.kvb_cursor_read_range(cursor, range, direction, limit, exchange.out());
    return exchange.rows(status, limit, page);
  }
}
