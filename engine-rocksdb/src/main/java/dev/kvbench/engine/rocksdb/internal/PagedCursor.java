package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Page;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksIterator;

/** Has the glue copy rows straight into the page. */
final class PagedCursor extends RocksCursor {
  // As in glue.c.
  private static final int STOP_END = 0;
  private static final int STOP_FULL = 2;
  private static final int GO_ON = -1;
  private static final int STAY = 0;
  private static final int ROW_COUNT_MASK = (1 << 30) - 1;

  /** Whether the iterator stands on a row that did not fit the last page. */
  private boolean rowWaits;

  PagedCursor(RocksIterator iterator) {
    super(iterator);
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    return fill(read(from.array(), from.offset(), from.length(), limit, page), limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    return fill(read(null, 0, rowWaits ? STAY : GO_ON, limit, page), limit, page);
  }

  /** Grows a page that is full but small, or has no row yet, and reads on. */
  private boolean fill(int firstStop, int limit, Page page) {
    int stop = firstStop;
    while (stop == STOP_FULL && (page.rows() == 0 || page.array().length < Page.TARGET_BYTES)) {
      page.reserve(page.array().length - page.length() + 1);
      stop = read(null, 0, STAY, limit - page.rows(), page);
    }
    rowWaits = stop == STOP_FULL;
    if (stop == STOP_END) {
      confirmEnd();
    }
    return stop != STOP_END;
  }

  private int read(byte @Nullable [] key, int keyAt, int keyLength, int limit, Page page) {
    byte[] array = page.array();
    long result =
        Glue.read(
            iterator.getNativeHandle(),
            key,
            keyAt,
            keyLength,
            limit,
            array,
            page.length(),
            array.length);
    page.advance((int) (result >>> 32) & ROW_COUNT_MASK, (int) result);
    return (int) (result >>> 62);
  }
}
