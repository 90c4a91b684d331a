package dev.kvbench.engine.lmdb.internal;

import com.kenai.jffi.MemoryIO;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * The {@code struct exchange} of glue.h. Bytes pass through it because no array may be pinned while
 * LMDB waits for the disk, and it is small enough to stay in the CPU's first cache.
 */
final class Exchange {
  static final int ROOM = 16 << 10;
  static final int STOP_END = 0;
  static final int STOP_FULL = 2;

  private static final int SIZE = 0;
  private static final int ROWS = 4;
  private static final int STOP = 8;
  private static final int BOUND_SIZE = 12;
  private static final int KEY = 16;
  private static final int VALUE = 32;
  private static final int BYTES = 48;
  private static final int BOUND = BYTES + ROOM;

  private final ByteBuffer view;
  private final Span key = new Span();
  private final Span value = new Span();

  Exchange(long address) {
    if (address == 0) {
      throw new KvException("lmdb: no native memory for a session");
    }
    view =
        MemoryIO.getInstance()
            .newDirectByteBuffer(address, BOUND + LmdbEngine.MAX_KEY_BYTES)
            .order(ByteOrder.nativeOrder());
  }

  /** Copies a key or packed writes in, and returns their length. */
  int put(byte[] array, int offset, int length) {
    view.put(BYTES, array, offset, Objects.checkIndex(length, ROOM + 1));
    return length;
  }

  int putKey(Bytes bytes) {
    return put(bytes.array(), bytes.offset(), bytes.length());
  }

  /** Packs one write, and returns its length. */
  int putWrite(byte kind, Bytes writeKey, Bytes writeValue) {
    int keyAt = BYTES + Packed.WRITE_HEADER;
    view.put(BYTES, kind)
        .putInt(BYTES + 1, writeKey.length())
        .putInt(BYTES + 5, writeValue.length())
        .put(keyAt, writeKey.array(), writeKey.offset(), writeKey.length())
        .put(
            keyAt + writeKey.length(),
            writeValue.array(),
            writeValue.offset(),
            writeValue.length());
    return Packed.WRITE_HEADER + writeKey.length() + writeValue.length();
  }

  void putBound(Bytes bound) {
    view.putInt(BOUND_SIZE, bound.length());
    if (bound.length() > 0) {
      view.put(BOUND, bound.array(), bound.offset(), bound.length());
    }
  }

  int size() {
    return view.getInt(SIZE);
  }

  void copyAnswer(byte[] array, int offset, int length) {
    view.get(BYTES, array, offset, length);
  }

  /** Moves the rows that were read to a page, and returns why there were no more. */
  int takeRows(Page page) {
    int size = size();
    copyAnswer(page.reserve(size), page.length(), size);
    page.advance(view.getInt(ROWS), size);
    return view.getInt(STOP);
  }

  /** Copies the row that did not fit straight from LMDB, and returns if the page is complete. */
  boolean takeLastRow(int limit, Page page) {
    return Tree.add(point(key, KEY), point(value, VALUE), limit, page);
  }

  private Span point(Span span, int at) {
    return span.point(view.getLong(at + Long.BYTES), Math.toIntExact(view.getLong(at)));
  }
}
