package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.Packed;
import java.nio.ByteBuffer;

/** A reused transaction, and the buffer through which it and its cursors pass all bytes. */
final class TidesSession implements EngineSession, NativeLoop {
  private final Failures failures;
  private final Glue glue;
  private final long address;
  private final NativeBuffer buffer = new NativeBuffer();
  private final Bytes nothing = new Bytes();
  private byte[] found = new byte[256];

  TidesSession(Failures failures) {
    this.failures = failures;
    this.glue = failures.library().glue();
    this.address = failures.check("begin a transaction", glue.kvb_session_open(failures.store()));
  }

  @Override
  public void put(Bytes key, Bytes value) {
    writeOne(Packed.PUT, key, value);
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    int needed = key.length();
    while (true) {
      ByteBuffer shared = buffer.reserve(needed).put(0, key.array(), key.offset(), key.length());
      long size = glue.kvb_get(address, buffer.address(), key.length(), shared.capacity());
      if (size == Failures.NOT_FOUND) {
        return false;
      }
      needed = Math.toIntExact(failures.check("read", size));
      if (needed <= shared.capacity()) {
        if (needed > found.length) {
          found = Packed.grow(found, needed);
        }
        shared.get(0, found, 0, needed);
        value.wrap(found, 0, needed);
        return true;
      }
    }
  }

  @Override
  public void delete(Bytes key) {
    writeOne(Packed.DELETE, key, nothing);
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    writeOne(Packed.MERGE, key, operand);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    buffer.reserve(length).put(0, packed, 0, length);
    commit(length);
  }

  @Override
  public EngineCursor cursor() {
    return new TidesCursor(failures, buffer);
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    return glue.kvb_loop(address, work.code(), first, count, keys) != 0;
  }

  @Override
  public void close() {
    glue.kvb_session_close(address);
    buffer.free();
  }

  private void writeOne(byte kind, Bytes key, Bytes value) {
    int valueAt = Packed.WRITE_HEADER + key.length();
    buffer
        .reserve(valueAt + value.length())
        .put(0, kind)
        .putInt(1, key.length())
        .putInt(5, value.length())
        .put(Packed.WRITE_HEADER, key.array(), key.offset(), key.length())
        .put(valueAt, value.array(), value.offset(), value.length());
    commit(valueAt + value.length());
  }

  private void commit(int length) {
    failures.check(
        "write", glue.kvb_write(address, buffer.address(), length, TidesEngine.MAX_VALUE_BYTES));
  }
}
