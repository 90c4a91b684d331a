package dev.kvbench.internal.loop;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;
import java.util.Arrays;
import java.util.Map;

/** A cursor of the {@link MapEngine}. It sees each row as it is when it gets there. */
final class MapCursor implements EngineCursor, EngineRangeCursor {
  private final MapData data;
  private byte[] from;
  private byte[] to;
  private boolean backwards;
  private byte[] last;
  private int passed;

  MapCursor(MapData data) {
    this.data = data;
  }

  @Override
  public boolean seek(Bytes target, int limit, Page page) {
    return seek(target, new Bytes(), false, limit, page);
  }

  @Override
  public boolean seek(Bytes low, Bytes high, boolean descending, int limit, Page page) {
    from = low.toArray();
    to = data.has(Fault.RUNS_PAST_ITS_BOUND) ? new byte[0] : high.toArray();
    backwards = descending;
    last = null;
    if (data.has(Fault.FINDS_NOTHING_AT_ABSENT_KEYS) && data.get(from) == null) {
      return false;
    }
    if ((data.has(Fault.SEEKS_PAST_A_KEY_AFTER_A_DELETE) && data.hasDeleted())
        || (backwards && data.has(Fault.STARTS_BACKWARDS_ONE_KEY_LOW))) {
      next(1, new Page());
    }
    return next(limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    while (page.rows() < limit) {
      Map.Entry<byte[], MapData.Row> entry =
          data.from(last != null ? last : backwards ? to : from, last == null, backwards);
      if (entry == null
          || Arrays.compareUnsigned(entry.getKey(), from) < 0
          || (to.length > 0 && Arrays.compareUnsigned(entry.getKey(), to) >= 0)) {
        return false;
      }
      last = entry.getKey();
      MapData.Row row = entry.getValue();
      boolean skipped =
          (++passed % 10 == 0 && data.has(Fault.SKIPS_ONE_ROW_IN_TEN))
              || (row.isNew() && data.has(Fault.RANGES_HIDE_NEW_KEYS));
      boolean old = row.before() != null && data.has(Fault.RANGES_RETURN_OLD_VALUES);
      if (!skipped) {
        page.add(Bytes.of(last), Bytes.of(old ? row.before() : row.value()));
      }
    }
    return true;
  }

  @Override
  public void close() {}
}
