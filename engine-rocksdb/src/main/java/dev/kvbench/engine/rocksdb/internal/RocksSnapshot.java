package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Page;

/** A snapshot, which reads with its session's calls and buffers. */
final class RocksSnapshot implements EngineReader {
  private final RocksSession session;
  private final View view;

  RocksSnapshot(RocksSession session) {
    this.session = session;
    this.view = View.of(session.db.getSnapshot());
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    return session.get(view, key, value);
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    session.multiGet(view, keys, length, count, values);
  }

  @Override
  public EngineCursor cursor() {
    return session.cursor(view.forRows());
  }

  @Override
  public EngineRangeCursor rangeCursor() {
    return new BoundedCursor(session, view.snapshot(), false);
  }

  @Override
  public void close() {
    view.forKeys().close();
    view.forRows().close();
    session.db.releaseSnapshot(view.snapshot());
  }
}
