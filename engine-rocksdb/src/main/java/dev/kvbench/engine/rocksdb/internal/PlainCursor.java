package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;
import org.rocksdb.RocksIterator;

/** Reads rows with rocksdbjni's own four calls for each. */
final class PlainCursor extends RocksCursor {
  private ByteBuffer target = ByteBuffer.allocate(0);

  PlainCursor(RocksIterator iterator) {
    super(iterator);
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    if (target.capacity() < from.length()) {
      target = ByteBuffer.allocate(from.length());
    }
    iterator.seek(target.clear().put(from.array(), from.offset(), from.length()).flip());
    return read(limit, page);
  }

  @Override
  boolean start(int limit, Page page) {
    if (backwards) {
      iterator.seekToLast();
    } else {
      iterator.seekToFirst();
    }
    return read(limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    step();
    return read(limit, page);
  }

  private void step() {
    if (backwards) {
      iterator.prev();
    } else {
      iterator.next();
    }
  }

  private boolean read(int limit, Page page) {
    for (; iterator.isValid(); step()) {
      int keyLength = copy(true, page, Packed.ROW_HEADER);
      int valueLength = copy(false, page, Packed.ROW_HEADER + keyLength);
      Packed.putInt(page.array(), page.length(), keyLength);
      Packed.putInt(page.array(), page.length() + 4, valueLength);
      page.advance(1, Packed.ROW_HEADER + keyLength + valueLength);
      if (page.rows() == limit || page.length() >= Page.TARGET_BYTES) {
        return true;
      }
    }
    confirmEnd();
    return false;
  }

  /** Copies the key or the value to {@code gap} bytes past the page's end; returns its length. */
  private int copy(boolean key, Page page, int gap) {
    int at = page.length() + gap;
    for (int length = 1; ; ) {
      byte[] array = page.reserve(gap + length);
      int room = array.length - at;
      length = key ? iterator.key(array, at, room) : iterator.value(array, at, room);
      if (length <= room) {
        return length;
      }
    }
  }
}
