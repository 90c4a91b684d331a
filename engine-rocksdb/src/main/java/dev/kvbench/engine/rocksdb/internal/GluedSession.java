package dev.kvbench.engine.rocksdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.Packed;
import java.util.Objects;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** Writes a batch, and reads a value or a page of rows, in one call each. */
final class GluedSession extends RocksSession implements NativeLoop {
  // As in read.c.
  private static final int NOT_FOUND = -1;
  private static final int FAILED = -2;

  private final Exchange exchange = new Exchange();
  private byte[] answer = new byte[256];

  /**
   * Once a value has not fitted the exchange, rocksdbjni gets all, so that no more are read twice.
   */
  private boolean largeValues;

  GluedSession(RocksDB db, WriteOptions writeOptions) {
    super(db, writeOptions);
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    if (largeValues || key.length() > Exchange.ROOM) {
      return super.get(key, value);
    }
    long size = Glue.get(db.getNativeHandle(), exchange.address(), exchange.put(key));
    if (size == NOT_FOUND) {
      return false;
    }
    if (size == FAILED) {
      int length = exchange.answerLength();
      throw new KvException("RocksDB cannot read: " + new String(answer(length), 0, length, UTF_8));
    }
    if (size > Exchange.ROOM) {
      largeValues = true;
      return super.get(key, value);
    }
    value.wrap(answer((int) size), 0, (int) size);
    return true;
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    Objects.checkFromIndexSize(0, length, packed.length);
    byte[] error = Glue.write(db.getNativeHandle(), writeOptions.getNativeHandle(), packed, length);
    if (error != null) {
      requireKnownKinds(packed, length);
      throw new KvException("RocksDB cannot write a batch: " + new String(error, UTF_8));
    }
  }

  @Override
  public EngineCursor cursor() {
    return new PagedCursor(newIterator(), exchange);
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    // An iterator would pin the memtable that the writes fill.
    try (RocksIterator iterator = work.usesCursor() ? newIterator() : null;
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
  public void close() {
    exchange.free();
  }

  /** The glue stops at an unknown kind of write as it does at a torn one. */
  private static void requireKnownKinds(byte[] packed, int length) {
    for (long next = 0; next <= length - Packed.WRITE_HEADER; ) {
      int at = (int) next;
      if (packed[at] != Packed.PUT && packed[at] != Packed.DELETE && packed[at] != Packed.MERGE) {
        throw Packed.unknownKind(packed[at]);
      }
      next +=
          Packed.WRITE_HEADER
              + Integer.toUnsignedLong(Packed.getInt(packed, at + 1))
              + Integer.toUnsignedLong(Packed.getInt(packed, at + 5));
    }
  }

  private byte[] answer(int length) {
    if (length > answer.length) {
      answer = Packed.grow(answer, length);
    }
    exchange.copyAnswer(answer, 0, length);
    return answer;
  }
}
