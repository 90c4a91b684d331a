package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;

/** Counts a cursor's rows from a seek on, and records the walk when it has ended. */
abstract class RecordedWalk {
  private final RecordedStore store;
  private final Bytes none = new Bytes();
  private final KeyCopy from = new KeyCopy();
  private final KeyCopy to = new KeyCopy();
  private boolean backward;
  private boolean walking;
  private long rows;

  RecordedWalk(RecordedStore store) {
    this.store = store;
  }

  final void begin(Bytes newFrom, Bytes newTo, boolean newBackward) {
    end(false);
    from.of(newFrom);
    to.of(newTo);
    backward = newBackward;
    rows = 0;
  }

  /** Takes what the engine returned, and returns it. */
  final boolean read(boolean more, int limit, Page page) {
    walking = true;
    rows += page.rows();
    if (!more) {
      end(page.rows() < limit);
    }
    return more;
  }

  final void end(boolean exhausted) {
    if (walking) {
      walking = false;
      Bytes target = backward ? none : from.view();
      Bytes lower = backward ? from.view() : none;
      store
          .recorder
          .call()
          .walk(store.space, target, lower, to.view(), backward, rows, exhausted)
          .commit();
    }
  }

  static final class Plain extends RecordedWalk implements EngineCursor {
    private final EngineCursor engine;
    private final Bytes open = new Bytes();

    Plain(RecordedStore store, EngineCursor engine) {
      super(store);
      this.engine = engine;
    }

    @Override
    public boolean seek(Bytes from, int limit, Page page) {
      begin(from, open, false);
      return read(engine.seek(from, limit, page), limit, page);
    }

    @Override
    public boolean next(int limit, Page page) {
      return read(engine.next(limit, page), limit, page);
    }

    @Override
    public void close() {
      end(false);
      engine.close();
    }
  }

  static final class Ranged extends RecordedWalk implements EngineRangeCursor {
    private final EngineRangeCursor engine;

    Ranged(RecordedStore store, EngineRangeCursor engine) {
      super(store);
      this.engine = engine;
    }

    @Override
    public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
      begin(from, to, backwards);
      return read(engine.seek(from, to, backwards, limit, page), limit, page);
    }

    @Override
    public boolean next(int limit, Page page) {
      return read(engine.next(limit, page), limit, page);
    }

    @Override
    public void close() {
      end(false);
      engine.close();
    }
  }
}
