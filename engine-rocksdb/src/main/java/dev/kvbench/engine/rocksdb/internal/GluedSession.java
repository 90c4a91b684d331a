package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.EngineCursor;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** Fills a batch, and reads a page of rows, in one call each. */
final class GluedSession extends RocksSession implements NativeLoop {
  private final WriteBatch batch = new WriteBatch();

  GluedSession(RocksDB db, WriteOptions writeOptions) {
    super(db, writeOptions);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    if (length > packed.length || !Glue.fill(batch.getNativeHandle(), packed, length)) {
      throw new IllegalStateException("another thread changed the batch while it was written");
    }
    write(batch);
  }

  @Override
  public EngineCursor cursor() {
    return new PagedCursor(db.newIterator());
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    // An iterator would pin the memtable that the writes fill.
    try (RocksIterator iterator = work == Work.WRITE ? null : db.newIterator()) {
      return Glue.loop(
          db.getNativeHandle(),
          iterator == null ? 0 : iterator.getNativeHandle(),
          batch.getNativeHandle(),
          writeOptions.getNativeHandle(),
          work.code(),
          first,
          count,
          keys);
    }
  }

  @Override
  public void close() {
    batch.close();
  }
}
