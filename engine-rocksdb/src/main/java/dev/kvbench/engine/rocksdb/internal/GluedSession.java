package dev.kvbench.engine.rocksdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.KvException;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.EngineCursor;
import java.util.Objects;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** Writes a batch, and reads a page of rows, in one call each. */
final class GluedSession extends RocksSession implements NativeLoop {
  GluedSession(RocksDB db, WriteOptions writeOptions) {
    super(db, writeOptions);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    Objects.checkFromIndexSize(0, length, packed.length);
    byte[] error = Glue.write(db.getNativeHandle(), writeOptions.getNativeHandle(), packed, length);
    if (error != null) {
      throw new KvException("RocksDB cannot write a batch: " + new String(error, UTF_8));
    }
  }

  @Override
  public EngineCursor cursor() {
    return new PagedCursor(db.newIterator());
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    // An iterator would pin the memtable that the writes fill.
    try (RocksIterator iterator = work == Work.WRITE ? null : db.newIterator();
        WriteBatch batch = new WriteBatch()) {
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
  public void close() {}
}
