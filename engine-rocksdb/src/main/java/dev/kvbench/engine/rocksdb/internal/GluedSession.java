package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.util.Arrays;
import java.util.Objects;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteBatch;

/** Writes a batch, and reads a value, many values or a page of rows, through the glue. */
final class GluedSession extends RocksSession implements NativeLoop {
  // As in read.c.
  private static final int NOT_FOUND = -1;
  private static final int FAILED = -2;

  private final Exchange exchange = new Exchange();
  private final Answers answers = new Answers();
  private byte[] answer = new byte[256];

  /**
   * Once a value has not fitted the exchange, rocksdbjni gets all, so that no more are read twice.
   */
  private boolean largeValues;

  GluedSession(Database database) {
    super(database);
  }

  @Override
  boolean get(View view, Bytes key, Bytes value) {
    if (largeValues || key.length() > Exchange.ROOM) {
      return super.get(view, key, value);
    }
    long size =
        Glue.get(
            db.getNativeHandle(),
            view.forKeys().getNativeHandle(),
            exchange.address(),
            exchange.put(key));
    if (size == NOT_FOUND) {
      return false;
    }
    if (size == FAILED) {
      int length = exchange.answerLength();
      throw Glue.failure("read", Arrays.copyOf(answer(length), length));
    }
    if (size > Exchange.ROOM) {
      largeValues = true;
      return super.get(view, key, value);
    }
    value.wrap(answer((int) size), 0, (int) size);
    return true;
  }

  @Override
  void multiGet(View view, byte[] keys, int length, int count, Page values) {
    Objects.checkFromIndexSize(0, length, keys.length);
    long size =
        Glue.multiGet(
            db.getNativeHandle(),
            family(),
            view.forKeys().getNativeHandle(),
            answers.address(),
            keys,
            length,
            count);
    answers.collect(size, count, values);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    Objects.checkFromIndexSize(0, length, packed.length);
    byte[] error = Glue.write(db.getNativeHandle(), writeOptions.getNativeHandle(), packed, length);
    if (error != null) {
      // The glue does not say why it stopped, and the reader does.
      new BatchReader().wrap(packed, length);
      throw Glue.failure("write a batch", error);
    }
  }

  @Override
  RocksCursor cursor(ReadOptions options) {
    return new PagedCursor(db.newIterator(options), exchange);
  }

  @Override
  public boolean offers(Work work) {
    return true;
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    // An iterator would pin the memtable that the writes fill.
    try (RocksIterator iterator = work.usesCursor() ? db.newIterator(View.NEWEST.forRows()) : null;
        WriteBatch batch = new WriteBatch()) {
      return Glue.loop(
          db.getNativeHandle(),
          family(),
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
    super.close();
    answers.free();
    exchange.free();
  }

  private long family() {
    return db.getDefaultColumnFamily().getNativeHandle();
  }

  private byte[] answer(int length) {
    if (length > answer.length) {
      answer = Packed.grow(answer, length);
    }
    exchange.copyAnswer(answer, 0, length);
    return answer;
  }
}
