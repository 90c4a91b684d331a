package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.Packed;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteOptions;

/** The single operations through rocksdbjni's own calls. */
abstract class RocksSession implements EngineSession {
  /** Otherwise a prefix_extractor would let a seek skip the tables that lack the key's prefix. */
  private static final ReadOptions IN_TOTAL_ORDER = new ReadOptions().setTotalOrderSeek(true);

  final RocksDB db;
  final WriteOptions writeOptions;
  private byte[] found = new byte[256];

  RocksSession(RocksDB db, WriteOptions writeOptions) {
    this.db = db;
    this.writeOptions = writeOptions;
  }

  final RocksIterator newIterator() {
    return db.newIterator(IN_TOTAL_ORDER);
  }

  @Override
  public final void put(Bytes key, Bytes value) {
    try {
      db.put(
          writeOptions,
          key.array(),
          key.offset(),
          key.length(),
          value.array(),
          value.offset(),
          value.length());
    } catch (RocksDBException e) {
      throw RocksStore.failure("write", e);
    }
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    if (key.array() == found) {
      // The key is the last value found, and a second attempt would need it intact.
      found = new byte[found.length];
    }
    try {
      while (true) {
        byte[] into = found;
        int size = db.get(key.array(), key.offset(), key.length(), into, 0, into.length);
        if (size == RocksDB.NOT_FOUND) {
          return false;
        }
        if (size <= into.length) {
          value.wrap(into, 0, size);
          return true;
        }
        found = Packed.grow(into, size);
      }
    } catch (RocksDBException e) {
      throw RocksStore.failure("read", e);
    }
  }

  @Override
  public final void delete(Bytes key) {
    try {
      db.delete(writeOptions, key.array(), key.offset(), key.length());
    } catch (RocksDBException e) {
      throw RocksStore.failure("delete", e);
    }
  }

  @Override
  public final void merge(Bytes key, Bytes operand) {
    try {
      db.merge(
          writeOptions,
          key.array(),
          key.offset(),
          key.length(),
          operand.array(),
          operand.offset(),
          operand.length());
    } catch (RocksDBException e) {
      throw RocksStore.failure("merge", e);
    }
  }
}
