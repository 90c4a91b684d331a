package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.Packed;
import org.jspecify.annotations.Nullable;

/** One thread's calls to a plugin's store. */
final class PluginSession implements EngineSession, NativeLoop {
  private final Plugin plugin;
  private final Functions functions;
  private final Exchange exchange;
  private final long store;
  private byte[] found = new byte[256];
  private @Nullable PluginLoop loop;

  PluginSession(Plugin plugin, String engine, long store) {
    this.plugin = plugin;
    this.functions = plugin.functions();
    this.exchange = new Exchange(plugin, engine);
    this.store = store;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    long first = exchange.first(key.array(), key.offset(), key.length(), value.length());
    exchange.check(functions.kvb_put(store, first, exchange.second(value), exchange.out()));
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    int status = exchange.check(functions.kvb_get(store, exchange.first(key), exchange.out()));
    if (status == Functions.ABSENT) {
      return false;
    }
    int length = exchange.answerLength();
    if (length > found.length) {
      found = Packed.grow(found, length);
    }
    exchange.copyAnswer(found, 0);
    value.wrap(found, 0, length);
    return true;
  }

  @Override
  public void delete(Bytes key) {
    exchange.check(functions.kvb_delete(store, exchange.first(key), exchange.out()));
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    long first = exchange.first(key.array(), key.offset(), key.length(), operand.length());
    exchange.check(functions.kvb_merge(store, first, exchange.second(operand), exchange.out()));
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    long writes = exchange.first(packed, 0, length, 0);
    exchange.check(functions.kvb_write(store, writes, exchange.out()));
  }

  @Override
  public EngineCursor cursor() {
    exchange.check(functions.kvb_cursor_open(store, exchange.handlePlace(), exchange.out()));
    return new PluginCursor(functions, exchange, exchange.handle());
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    if (loop == null) {
      loop = new PluginLoop(plugin, store);
    }
    return loop.run(work.code(), first, count, keys);
  }

  @Override
  public void close() {
    exchange.close();
  }
}
