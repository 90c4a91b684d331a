package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Page;
import org.jspecify.annotations.Nullable;

/** One thread's calls to a plugin's store. */
final class PluginSession implements EngineSession, NativeLoop {
  private final BatchReader batch = new BatchReader();
  private final Description description;
  private final Functions functions;
  private final Exchange exchange;
  private final long store;
  private final PluginTransaction transaction;
  private @Nullable PluginLoop loop;

  PluginSession(Description description, long store) {
    this.description = description;
    this.functions = description.plugin().functions();
    this.exchange = new Exchange(description.plugin(), description.name());
    this.store = store;
    this.transaction = new PluginTransaction(functions, exchange, store);
  }

  @Override
  public void put(Bytes key, Bytes value) {
    long first = exchange.first(key.array(), key.offset(), key.length(), value.length());
    exchange.check(functions.kvb_put(store, first, exchange.second(value), exchange.out()));
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    return exchange.value(functions.kvb_get(store, exchange.first(key), exchange.out()), value);
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    long items = exchange.first(keys, 0, length, 0);
    exchange.items(functions.kvb_multi_get(store, items, exchange.out()), count, values);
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
    // A plugin might take an unknown kind of write for one that it knows.
    batch.wrap(packed, length);
    writeChecked(packed, length);
  }

  void writeChecked(byte[] packed, int length) {
    long writes = exchange.first(packed, 0, length, 0);
    exchange.check(functions.kvb_write(store, writes, exchange.out()));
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
  public void deleteRange(Bytes from, Bytes to) {
    exchange.check(functions.kvb_delete_range(store, exchange.range(from, to), exchange.out()));
  }

  @Override
  public EngineReader openSnapshot() {
    int status = functions.kvb_snapshot_open(store, exchange.handlePlace(), exchange.out());
    return new PluginSnapshot(functions, exchange, exchange.handle(status));
  }

  @Override
  public EngineTransaction beginTransaction() {
    return transaction.begin();
  }

  PluginTransaction transaction() {
    return transaction;
  }

  @Override
  public boolean offers(Work work) {
    return switch (work) {
      case MULTI_GET -> description.provides(Ability.MULTI_GET);
      case REVERSE_RANGE -> description.provides(Ability.REVERSE_CURSOR);
      default -> true;
    };
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    if (loop == null) {
      loop = new PluginLoop(description.plugin(), store);
    }
    return offers(work) && loop.run(work.code(), first, count, keys);
  }

  @Override
  public void close() {
    exchange.close();
  }

  private long openCursor() {
    return exchange.handle(
        functions.kvb_cursor_open(store, exchange.handlePlace(), exchange.out()));
  }
}
