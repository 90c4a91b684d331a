package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.Lock;

/** Adds to RocksDB's transaction the check against range deletes that it lacks. */
final class RocksTransaction implements EngineTransaction {
  private final Attempt attempt;
  private final CommitOrder order;
  private final EngineReader newest;

  /** The keys found or written, in order, and which of them were written. */
  private final Page keys = new Page();

  private final BitSet written = new BitSet();
  private long rangeDeletes;

  RocksTransaction(Attempt attempt, CommitOrder order, EngineReader newest) {
    this.attempt = attempt;
    this.order = order;
    this.newest = newest;
    order.use();
  }

  RocksTransaction begin() {
    keys.clear();
    written.clear();
    rangeDeletes = order.rangeDeletes();
    attempt.begin();
    return this;
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    // The key may be the view that receives the value, so it is noted first.
    keys.addItem(key);
    int noted = Packed.ITEM_HEADER + key.length();
    boolean found = attempt.get(key, value);
    if (!found) {
      keys.advance(-1, -noted);
    }
    return found;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    noteWrite(key);
    attempt.put(key, value);
  }

  @Override
  public void delete(Bytes key) {
    noteWrite(key);
    attempt.delete(key);
  }

  @Override
  public boolean commit() {
    if (written.isEmpty()) {
      // All that it read was true when it began, which is then its place in the order.
      attempt.rollback();
      return true;
    }
    boolean handedOver = false;
    Lock lock = order.forCommit();
    lock.lock();
    try {
      handedOver = order.rangeDeletes() == rangeDeletes || allFoundKeysRemain();
      return handedOver && attempt.commit();
    } finally {
      lock.unlock();
      if (!handedOver) {
        attempt.rollback();
      }
    }
  }

  @Override
  public void rollback() {
    attempt.rollback();
  }

  void close() {
    attempt.close();
  }

  private void noteWrite(Bytes key) {
    written.set(keys.rows());
    keys.addItem(key);
  }

  /** A key that was deleted and then put again is RocksDB's to notice. */
  private boolean allFoundKeysRemain() {
    Set<ByteBuffer> ownWrites = new HashSet<>();
    Bytes key = new Bytes();
    Bytes value = new Bytes();
    byte[] array = keys.array();
    for (int item = 0, at = 0; item < keys.rows(); item++) {
      int length = Packed.getInt(array, at);
      at += Packed.ITEM_HEADER;
      ByteBuffer name = ByteBuffer.wrap(array, at, length);
      key.wrap(array, at, length);
      if (written.get(item)) {
        ownWrites.add(name);
      } else if (!ownWrites.contains(name) && !newest.get(key, value)) {
        return false;
      }
      at += length;
    }
    return true;
  }
}
