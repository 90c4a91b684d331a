package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The {@code struct exchange} of read.c, through which a session and its cursors read. */
final class Exchange {
  /** The most bytes that a key or an answer can have here. */
  static final int ROOM = 16 << 10;

  private static final int SIZE = 0;
  private static final int BYTES = 8;

  private final long address = Glue.allocated(Glue.openExchange());
  private final ByteBuffer view = Glue.viewExchange(address).order(ByteOrder.nativeOrder());

  long address() {
    return address;
  }

  /** Copies a key in and returns its length. */
  int put(Bytes key) {
    int length = key.length();
    view.put(BYTES, key.array(), key.offset(), length);
    return length;
  }

  int answerLength() {
    return (int) view.getLong(SIZE);
  }

  void copyAnswer(byte[] array, int offset, int length) {
    view.get(BYTES, array, offset, length);
  }

  void free() {
    Glue.closeExchange(address);
  }
}
