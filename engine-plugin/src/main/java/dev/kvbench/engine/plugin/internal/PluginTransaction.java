package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.ConflictException;
import dev.kvbench.api.spi.EngineTransaction;

/** A session's {@code kvb_transaction}s, one after another. It shares the session's memory. */
final class PluginTransaction implements EngineTransaction {
  private final ConflictException conflict = new ConflictException();
  private final Functions functions;
  private final Exchange exchange;
  private final long store;
  private long transaction;

  PluginTransaction(Functions functions, Exchange exchange, long store) {
    this.functions = functions;
    this.exchange = exchange;
    this.store = store;
  }

  EngineTransaction begin() {
    transaction =
        exchange.handle(
            functions.kvb_transaction_begin(store, exchange.handlePlace(), exchange.out()));
    return this;
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    int status = functions.kvb_transaction_get(transaction, exchange.first(key), exchange.out());
    return exchange.value(check(status), value);
  }

  @Override
  public void put(Bytes key, Bytes value) {
    long first = exchange.first(key.array(), key.offset(), key.length(), value.length());
    check(
        functions.kvb_transaction_put(transaction, first, exchange.second(value), exchange.out()));
  }

  @Override
  public void delete(Bytes key) {
    check(functions.kvb_transaction_delete(transaction, exchange.first(key), exchange.out()));
  }

  @Override
  public boolean commit() {
    int status = functions.kvb_transaction_commit(transaction, exchange.out());
    if (status == Functions.CONFLICT) {
      return false;
    }
    exchange.check(status);
    return true;
  }

  @Override
  public void rollback() {
    functions.kvb_transaction_rollback(transaction);
  }

  private int check(int status) {
    if (status == Functions.CONFLICT) {
      throw conflict;
    }
    return exchange.check(status);
  }
}
