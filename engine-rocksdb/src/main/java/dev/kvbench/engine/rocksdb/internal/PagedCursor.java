package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Page;
import org.rocksdb.RocksIterator;

/** Has the glue copy rows straight into the page. */
final class PagedCursor extends RocksCursor {
  // As in read.c.
  private static final int STOP_END = 0;
  private static final int STOP_FULL = 2;
  private static final int GO_ON = -1;
  private static final int STAY = -2;
  private static final int START = -3;
  private static final int ROW_COUNT_MASK = (1 << 30) - 1;

  private final Exchange exchange;

  /** Whether the iterator stands on a row that did not fit the last page. */
  private boolean rowWaits;

  PagedCursor(RocksIterator iterator, Exchange exchange) {
    super(iterator);
    this.exchange = exchange;
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    if (from.length() > Exchange.ROOM) {
      iterator.seek(from.toArray());
      return fill(read(STAY, limit, page), limit, page);
    }
    return fill(read(exchange.put(from), limit, page), limit, page);
  }

  @Override
  boolean start(int limit, Page page) {
    return fill(read(START, limit, page), limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    return fill(read(rowWaits ? STAY : GO_ON, limit, page), limit, page);
  }

  /** Grows a page that is full but small, or has no row yet, and reads on. */
  private boolean fill(int firstStop, int limit, Page page) {
    int stop = firstStop;
    while (stop == STOP_FULL && (page.rows() == 0 || page.array().length < Page.TARGET_BYTES)) {
      page.reserve(page.array().length - page.length() + 1);
      stop = read(STAY, limit - page.rows(), page);
    }
    rowWaits = stop == STOP_FULL;
    if (stop == STOP_END) {
      confirmEnd();
    }
    return stop != STOP_END;
  }

  private int read(int move, int limit, Page page) {
    byte[] array = page.array();
    long result =
        Glue.read(
            iterator.getNativeHandle(),
            exchange.address(),
            move,
            backwards,
            limit,
            array,
            page.length(),
            array.length);
    page.advance((int) (result >>> 32) & ROW_COUNT_MASK, (int) result);
    int tail = exchange.answerLength();
    exchange.copyAnswer(array, page.length() - tail, tail);
    return (int) (result >>> 62);
  }
}
