package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.Packed;
import java.util.Arrays;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** Uses nothing but rocksdbjni, at the price of a call for each write in a batch and each row. */
final class PlainSession extends RocksSession {
  private final WriteBatch batch = new WriteBatch();
  private byte[] key = {};
  private byte[] value = {};

  PlainSession(RocksDB db, WriteOptions writeOptions) {
    super(db, writeOptions);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    batch.clear();
    try {
      for (int at = 0; at < length; at += Packed.WRITE_HEADER + key.length + value.length) {
        int keyAt = at + Packed.WRITE_HEADER;
        key = copy(packed, keyAt, Packed.getInt(packed, at + 1), key);
        value = copy(packed, keyAt + key.length, Packed.getInt(packed, at + 5), value);
        switch (packed[at]) {
          case Packed.PUT -> batch.put(key, value);
          case Packed.MERGE -> batch.merge(key, value);
          case Packed.DELETE -> batch.delete(key);
          default -> throw Packed.unknownKind(packed[at]);
        }
      }
      db.write(writeOptions, batch);
    } catch (RocksDBException e) {
      throw RocksStore.failure("write a batch", e);
    }
  }

  /** A WriteBatch takes whole arrays only, so one is reused while the length stays the same. */
  private static byte[] copy(byte[] packed, int at, int length, byte[] last) {
    if (last.length != length) {
      return Arrays.copyOfRange(packed, at, at + length);
    }
    System.arraycopy(packed, at, last, 0, length);
    return last;
  }

  @Override
  public EngineCursor cursor() {
    return new PlainCursor(newIterator());
  }

  @Override
  public void close() {
    batch.close();
  }
}
