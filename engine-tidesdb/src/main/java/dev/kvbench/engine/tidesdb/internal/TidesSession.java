package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;

/** A reused transaction, and the buffer through which it and its cursors pass all bytes. */
final class TidesSession implements EngineSession, NativeLoop {
  /** A batch of small writes crosses in parts of this size, which stay in the CPU's first cache. */
  private static final int PART_BYTES = 4 << 10;

  private static final int SMALL_WRITE_BYTES = PART_BYTES / 8;

  private final Failures failures;
  private final Glue glue;
  private final long address;
  private final NativeBuffer buffer = new NativeBuffer();
  private final TidesReader reader;
  private final Transaction transaction = new Transaction();
  private final Bytes nothing = new Bytes();

  /** Cleared by the first batch that could not be written so, since such a try is wasted work. */
  private boolean partsPay = true;

  TidesSession(Failures failures) {
    this.failures = failures;
    this.glue = failures.library().glue();
    this.address = failures.check("begin a transaction", glue.kvb_session_open(failures.store()));
    this.reader = new TidesReader(failures, buffer, address);
  }

  @Override
  public void put(Bytes key, Bytes value) {
    commit(buffer.putWrite(Packed.PUT, key, value));
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    return reader.get(key, value);
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    reader.multiGet(keys, length, count, values);
  }

  @Override
  public void delete(Bytes key) {
    commit(buffer.putWrite(Packed.DELETE, key, nothing));
  }

  @Override
  public void deleteRange(Bytes from, Bytes to) {
    buffer.putBounds(from, to);
    failures.check(
        "delete a range",
        glue.kvb_delete_range(address, buffer.address(), from.length(), to.length()));
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    commit(buffer.putWrite(Packed.MERGE, key, operand));
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    if (partsPay && length > PART_BYTES && length / count <= SMALL_WRITE_BYTES) {
      if (writeInParts(packed, length)) {
        return;
      }
      partsPay = false;
    }
    buffer.reserve(length).put(0, packed, 0, length);
    commit(length);
  }

  @Override
  public EngineCursor cursor() {
    return reader.cursor();
  }

  @Override
  public EngineRangeCursor rangeCursor() {
    return reader.rangeCursor();
  }

  @Override
  public EngineReader openSnapshot() {
    long snapshot = failures.check("take a snapshot", glue.kvb_snapshot_open(failures.store()));
    return new TidesReader(failures, buffer, snapshot);
  }

  @Override
  public EngineTransaction beginTransaction() {
    failures.check("begin a transaction", glue.kvb_begin(address, 1));
    return transaction;
  }

  @Override
  public boolean offers(Work work) {
    return true;
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    return glue.kvb_loop(address, work.code(), first, count, keys) != 0;
  }

  @Override
  public void close() {
    reader.close();
    buffer.free();
  }

  /** Writes nothing and returns false at a merge, a write longer than a part, or a conflict. */
  private boolean writeInParts(byte[] packed, int length) {
    ByteBuffer shared = buffer.reserve(PART_BYTES);
    failures.check("write", glue.kvb_begin(address, 0));
    for (int at = 0; at < length; ) {
      int size = Math.min(PART_BYTES, length - at);
      shared.put(0, packed, at, size);
      long taken = glue.kvb_stage(address, buffer.address(), size);
      if (taken <= 0) {
        transaction.rollback();
        return false;
      }
      at += (int) taken;
    }
    return transaction.commit();
  }

  private void commit(int length) {
    failures.check(
        "write", glue.kvb_write(address, buffer.address(), length, TidesEngine.MAX_VALUE_BYTES));
  }

  /** The session's handle between kvb_begin and kvb_end. Only a commit finds a conflict. */
  private final class Transaction implements EngineTransaction {
    @Override
    public boolean get(Bytes key, Bytes value) {
      return reader.get(key, value);
    }

    @Override
    public void put(Bytes key, Bytes value) {
      stage(buffer.putWrite(Packed.PUT, key, value));
    }

    @Override
    public void delete(Bytes key) {
      stage(buffer.putWrite(Packed.DELETE, key, nothing));
    }

    @Override
    public boolean commit() {
      int code = glue.kvb_end(address, 1);
      return code != Failures.CONFLICT && failures.check("write", code) == 0;
    }

    @Override
    public void rollback() {
      failures.check("roll back", glue.kvb_end(address, 0));
    }

    private void stage(int length) {
      failures.check("write", glue.kvb_stage(address, buffer.address(), length));
    }
  }
}
