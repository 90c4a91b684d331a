package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteBatch;

/** Uses nothing but rocksdbjni, at the price of a call for each write in a batch and each row. */
final class PlainSession extends RocksSession {
  private final WriteBatch batch = new WriteBatch();
  private byte[] key = {};
  private byte[] value = {};

  PlainSession(Database database) {
    super(database);
  }

  @Override
  void multiGet(View view, byte[] packed, int length, int count, Page values) {
    List<byte[]> keys = new ArrayList<>(count);
    for (int at = 0; at < length; ) {
      int start = at + Packed.ITEM_HEADER;
      at = start + Packed.getInt(packed, at);
      keys.add(Arrays.copyOfRange(packed, start, at));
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
  RocksCursor cursor(ReadOptions options) {
    return new PlainCursor(db.newIterator(options));
  }

  @Override
  public void close() {
    super.close();
    batch.close();
  }
}
