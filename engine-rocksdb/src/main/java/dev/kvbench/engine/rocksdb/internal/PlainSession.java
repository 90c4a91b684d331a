package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.KeyReader;
import dev.kvbench.api.spi.Page;
import java.util.ArrayList;
import java.util.List;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteBatch;

/** Uses nothing but rocksdbjni, at the price of a call for each write in a batch and each row. */
final class PlainSession extends RocksSession {
  private final WriteBatch batch = new WriteBatch();
  private final BatchReader writes = new BatchReader();
  private byte[] key = {};
  private byte[] value = {};

  PlainSession(Database database) {
    super(database);
  }

  @Override
  void multiGet(View view, byte[] packed, int length, int count, Page values) {
    List<byte[]> keys = new ArrayList<>(count);
    for (KeyReader asked = new KeyReader().wrap(packed, length); asked.next(); ) {
      keys.add(asked.key().toArray());
    }
    try {
      List<byte[]> answers = db.multiGetAsList(view.forKeys(), keys);
      for (int i = 0; i < count; i++) {
        // rocksdbjni also gives null for a key that it failed to read, which a get tells apart.
        byte[] answer =
            answers.get(i) != null ? answers.get(i) : db.get(view.forKeys(), keys.get(i));
        if (answer == null) {
          values.addAbsent();
        } else {
          values.addItem(Bytes.of(answer));
        }
      }
    } catch (RocksDBException e) {
      throw RocksStore.failure("read", e);
    }
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    batch.clear();
    try {
      for (writes.wrap(packed, length); writes.next(); ) {
        key = copy(writes.key(), key);
        value = copy(writes.value(), value);
        switch (writes.kind()) {
          case PUT -> batch.put(key, value);
          case MERGE -> batch.merge(key, value);
          case DELETE -> batch.delete(key);
        }
      }
      db.write(writeOptions, batch);
    } catch (RocksDBException e) {
      throw RocksStore.failure("write a batch", e);
    }
  }

  /** A WriteBatch takes whole arrays only, so one is reused while the length stays the same. */
  private static byte[] copy(Bytes bytes, byte[] last) {
    if (last.length != bytes.length()) {
      return bytes.toArray();
    }
    System.arraycopy(bytes.array(), bytes.offset(), last, 0, last.length);
    return last;
  }

  @Override
  RocksCursor cursor(ReadOptions options) {
    return new PlainCursor(db.newIterator(options));
  }

  @Override
  public void close() {
    super.close();
    batch.close();
  }
}
