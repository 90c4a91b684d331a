package dev.kvbench.api;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;

/** Emulates bounds, forwards only, by dropping the rows that a plain cursor reads past them. */
final class FencedCursor implements EngineRangeCursor {
  /**
   * Pages start this small and double, so that a short range wastes few rows whatever the limit.
   */
  private static final int FIRST_ROWS = 16;

  private static final int MOST_ROWS = 1024;

  private final EngineCursor engine;
  private final Bound to = new Bound();
  private final Bytes key = new Bytes();
  private int step;

  FencedCursor(EngineCursor engine) {
    this.engine = engine;
  }

  @Override
  public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
    this.to.set(to);
    step = FIRST_ROWS;
    return trim(engine.seek(from, Math.min(limit, step), page), page);
  }

  @Override
  public boolean next(int limit, Page page) {
    step = Math.min(2 * step, MOST_ROWS);
    return trim(engine.next(Math.min(limit, step), page), page);
  }

  @Override
  public void close() {
    engine.close();
  }

  private boolean trim(boolean more, Page page) {
    byte[] rows = page.array();
    int at = 0;
    for (int row = 0; row < page.rows(); row++) {
      key.wrap(rows, at + Packed.ROW_HEADER, Packed.getInt(rows, at));
      if (!Bound.before(key, to.view())) {
        page.clear();
        page.advance(row, at);
        return false;
      }
      at = key.offset() + key.length() + Packed.getInt(rows, at + 4);
    }
    return more;
  }
}
