package dev.kvbench.api;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;

/** Makes a range cursor act as a plain one over the rows of a range, in either direction. */
final class RangeWalk implements EngineCursor {
  private final EngineRangeCursor engine;
  private final int maxKeyBytes;
  private final Bound from = new Bound();
  private final Bound to = new Bound();
  private final Bound afterKey = new Bound();
  private boolean backwards;

  RangeWalk(EngineRangeCursor engine, int maxKeyBytes) {
    this.engine = engine;
    this.maxKeyBytes = maxKeyBytes;
  }

  void over(KeyRange range, Direction direction) {
    from.set(range.from());
    to.set(range.to());
    backwards = direction == Direction.BACKWARD;
  }

  @Override
  public boolean seek(Bytes key, int limit, Page page) {
    Bytes lower = from.view();
    Bytes upper = to.view();
    if (key.length() > 0 && backwards) {
      afterKey.setAfter(key, maxKeyBytes);
      if (afterKey.view().length() > 0 && Bound.before(afterKey.view(), upper)) {
        upper = afterKey.view();
      }
    } else if (key.length() > 0 && Bound.compare(key, lower) > 0) {
      lower = key;
    }
    return Bound.before(lower, upper) && engine.seek(lower, upper, backwards, limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    return engine.next(limit, page);
  }

  @Override
  public void close() {
    engine.close();
  }
}
