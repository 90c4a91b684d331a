package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Page;

/** A {@code kvb_snapshot}, which shares its session's memory. */
record PluginSnapshot(Functions functions, Exchange exchange, long snapshot)
    implements EngineReader {
  @Override
  public boolean get(Bytes key, Bytes value) {
    int status = functions.kvb_snapshot_get(snapshot, exchange.first(key), exchange.out());
    return exchange.value(status, value);
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    long items = exchange.first(keys, 0, length, 0);
    exchange.items(
        functions.kvb_snapshot_multi_get(snapshot, items, exchange.out()), count, values);
  }

  @Override
  public EngineCursor cursor() {
    return new PluginCursor(functions, exchange, openCursor());
  }

  @Override
  public EngineRangeCursor rangeCursor() {
    return new PluginRangeCursor(functions, exchange, openCursor());
  }

  @Override
  public void close() {
    functions.kvb_snapshot_close(snapshot);
  }

  private long openCursor() {
    return exchange.handle(
        functions.kvb_snapshot_cursor_open(snapshot, exchange.handlePlace(), exchange.out()));
  }
}
