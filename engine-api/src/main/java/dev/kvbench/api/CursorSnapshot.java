package dev.kvbench.api;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;

/**
 * Emulates a snapshot with one cursor that sees the store as it was when opened. All reads share
 * that cursor, so each of them starts with a seek.
 */
final class CursorSnapshot implements EngineReader {
  private final EngineRangeCursor shared;
  private final int maxKeyBytes;
  private final GetLoop gets = new GetLoop();
  private final Bound wanted = new Bound();
  private final Bound afterWanted = new Bound();
  private final Rows found = new Rows();

  CursorSnapshot(EngineRangeCursor shared, int maxKeyBytes) {
    this.shared = shared;
    this.maxKeyBytes = maxKeyBytes;
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    // The key may be a view of the last value found, which the seek overwrites.
    wanted.set(key);
    afterWanted.setAfter(key, maxKeyBytes);
    shared.seek(wanted.view(), afterWanted.view(), false, 1, found.cleared());
    if (!found.next()) {
      return false;
    }
    value.wrap(found.value().array(), found.value().offset(), found.value().length());
    return true;
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    gets.run(this, keys, length, values);
  }

  @Override
  public EngineCursor cursor() {
    return new RangeWalk(rangeCursor(), maxKeyBytes);
  }

  @Override
  public EngineRangeCursor rangeCursor() {
    return new Remainder();
  }

  @Override
  public void close() {
    shared.close();
  }

  /** Keeps its place as the part of its range that it has not read yet. */
  private final class Remainder implements EngineRangeCursor {
    private final Bound from = new Bound();
    private final Bound to = new Bound();
    private final Bytes last = new Bytes();
    private boolean backwards;

    @Override
    public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
      this.from.set(from);
      this.to.set(to);
      this.backwards = backwards;
      return next(limit, page);
    }

    @Override
    public boolean next(int limit, Page page) {
      if (!shared.seek(from.view(), to.view(), backwards, limit, page)) {
        return false;
      }
      byte[] rows = page.array();
      for (int at = 0; at < page.length(); ) {
        last.wrap(rows, at + Packed.ROW_HEADER, Packed.getInt(rows, at));
        at = last.offset() + last.length() + Packed.getInt(rows, at + 4);
      }
      if (backwards) {
        to.set(last);
      } else {
        from.setAfter(last, maxKeyBytes);
      }
      return (backwards || from.view().length() > 0) && Bound.before(from.view(), to.view());
    }

    @Override
    public void close() {}
  }
}
