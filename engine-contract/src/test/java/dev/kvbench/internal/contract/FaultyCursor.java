package dev.kvbench.internal.contract;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;

/** The cursor of {@link FaultyEngine}. */
final class FaultyCursor implements EngineCursor, EngineRangeCursor {
  private final NavigableMap<byte[], byte[]> map;
  private final Fault fault;
  private byte[] lastTarget = {};
  private boolean wentBackwards;
  private Iterator<Map.Entry<byte[], byte[]>> rows;

  FaultyCursor(NavigableMap<byte[], byte[]> map, Fault fault) {
    this.map = map;
    this.fault = fault;
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    boolean back = Arrays.compareUnsigned(from.toArray(), lastTarget) < 0;
    if (fault != Fault.SEEKS_ONLY_FORWARD || !back) {
      lastTarget = from.toArray();
    }
    boolean late =
        fault == Fault.SEEK_LANDS_LATE
            || (fault == Fault.REUSED_SEEK_LANDS_LATE_IN_2000_ROWS && back && map.size() >= 2000);
    rows = map.tailMap(lastTarget, !late).entrySet().iterator();
    return read(limit, page);
  }

  @Override
  public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
    byte[] upper = to.toArray();
    if (fault == Fault.BOUND_ENDS_AT_ZERO && upper.length > 0 && upper[upper.length - 1] == 0) {
      upper = Arrays.copyOf(upper, upper.length - 1);
    } else if (fault == Fault.BOUND_IS_CUT_SHORT) {
      upper = Arrays.copyOf(upper, Math.min(upper.length, 256));
    }
    byte[] lower = from.toArray();
    NavigableMap<byte[], byte[]> range =
        map.tailMap(lower, !(backwards && fault == Fault.BACKWARD_MISSES_LOWER_BOUND));
    if (upper.length > 0) {
      if (Arrays.compareUnsigned(upper, lower) <= 0) {
        return false;
      }
      range = range.headMap(upper, fault == Fault.UPPER_BOUND_IS_INSIDE);
    }
    rows = (backwards ? range.descendingMap() : range).entrySet().iterator();
    if (fault == Fault.TURNING_SKIPS_A_ROW && wentBackwards && !backwards && rows.hasNext()) {
      rows.next();
    }
    wentBackwards = backwards;
    return read(limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    if (fault == Fault.BACKWARD_PAGES_LEAVE_A_GAP && wentBackwards && rows.hasNext()) {
      rows.next();
    }
    return read(fault == Fault.PAGE_OVERRUNS ? limit + 1 : limit, page);
  }

  private boolean read(int limit, Page page) {
    while (rows.hasNext() && !(fault == Fault.RANGE_ENDS_EARLY && page.rows() == 25)) {
      Map.Entry<byte[], byte[]> row = rows.next();
      page.add(Bytes.of(row.getKey()), Bytes.of(row.getValue()));
      if (page.rows() == limit) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() {}
}
