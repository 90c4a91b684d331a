package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;

/**
 * Records a session. A write is copied before the engine gets it, since its views may point into
 * the engine's buffers, and enters the trace once it has succeeded.
 */
final class RecordedSession extends RecordedReads implements EngineSession {
  private final EngineSession engine;
  private final BatchReader batch = new BatchReader();
  private final KeyCopy askedInTransaction = new KeyCopy();

  RecordedSession(RecordedStore store, EngineSession engine) {
    super(store, engine);
    this.engine = engine;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    Call call = store.recorder.call().put(store.space, key, value);
    engine.put(key, value);
    call.commit();
  }

  @Override
  public void delete(Bytes key) {
    Call call = store.recorder.call().delete(store.space, key);
    engine.delete(key);
    call.commit();
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    Call call = store.recorder.call().merge(store.space, key, operand);
    engine.merge(key, operand);
    call.commit();
  }

  @Override
  public void deleteRange(Bytes from, Bytes to) {
    Call call = store.recorder.call().deleteRange(store.space, from, to);
    engine.deleteRange(from, to);
    call.commit();
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    engine.write(packed, length, count);
    Call call = store.recorder.call();
    for (batch.wrap(packed, length); batch.next(); ) {
      switch (batch.kind()) {
        case PUT -> call.put(store.space, batch.key(), batch.value());
        case DELETE -> call.delete(store.space, batch.key());
        case MERGE -> call.merge(store.space, batch.key(), batch.value());
      }
    }
    call.commit();
  }

  @Override
  public EngineReader openSnapshot() {
    store.recorder.note("Reads of a snapshot are kept as plain reads, at the time of each.");
    return new RecordedReads(store, engine.openSnapshot());
  }

  @Override
  public EngineTransaction beginTransaction() {
    store.recorder.note("A transaction is kept as its gets, then one batch if it committed.");
    return new RecordedTransaction(engine.beginTransaction());
  }

  private final class RecordedTransaction implements EngineTransaction {
    private final EngineTransaction transaction;
    private final Call writes = store.recorder.longCall();

    RecordedTransaction(EngineTransaction transaction) {
      this.transaction = transaction;
    }

    @Override
    public boolean get(Bytes key, Bytes value) {
      Bytes copy = askedInTransaction.of(key);
      return got(copy, transaction.get(key, value), value);
    }

    @Override
    public void put(Bytes key, Bytes value) {
      writes.put(store.space, key, value);
      transaction.put(key, value);
    }

    @Override
    public void delete(Bytes key) {
      writes.delete(store.space, key);
      transaction.delete(key);
    }

    @Override
    public boolean commit() {
      return store.commit(transaction::commit, writes::commit);
    }

    @Override
    public void rollback() {
      transaction.rollback();
    }
  }
}
