package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import org.rocksdb.OptimisticTransactionDB;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;
import org.rocksdb.Transaction;
import org.rocksdb.WriteOptions;

/** A transaction through rocksdbjni, which takes and gives whole arrays. */
final class PlainAttempt implements Attempt {
  private final OptimisticTransactionDB layer;
  private final WriteOptions writeOptions;
  private final ReadOptions readOptions = new ReadOptions();
  private final Transaction transaction;

  PlainAttempt(OptimisticTransactionDB layer, WriteOptions writeOptions) {
    this.layer = layer;
    this.writeOptions = writeOptions;
    this.transaction = layer.beginTransaction(writeOptions);
  }

  @Override
  public void begin() {
    transaction.setSnapshot();
    readOptions.setSnapshot(transaction.getSnapshot());
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    try {
      byte[] found = transaction.getForUpdate(readOptions, key.toArray(), true);
      if (found != null) {
        value.wrap(found, 0, found.length);
      }
      return found != null;
    } catch (RocksDBException e) {
      throw RocksStore.failure("read", e);
    }
  }

  @Override
  public void put(Bytes key, Bytes value) {
    try {
      transaction.put(key.toArray(), value.toArray());
    } catch (RocksDBException e) {
      throw RocksStore.failure("write", e);
    }
  }

  @Override
  public void delete(Bytes key) {
    try {
      transaction.delete(key.toArray());
    } catch (RocksDBException e) {
      throw RocksStore.failure("delete", e);
    }
  }

  @Override
  public boolean commit() {
    try {
      transaction.commit();
      return true;
    } catch (RocksDBException e) {
      Status status = e.getStatus();
      if (status != null
          && (status.getCode() == Status.Code.Busy || status.getCode() == Status.Code.TryAgain)) {
        return false;
      }
      throw RocksStore.failure("commit", e);
    } finally {
      rollback();
    }
  }

  /** Beginning anew also lets go of the snapshot, which RocksDB's own rollback keeps. */
  @Override
  public void rollback() {
    layer.beginTransaction(writeOptions, transaction);
  }

  @Override
  public void close() {
    transaction.close();
    readOptions.close();
  }
}
