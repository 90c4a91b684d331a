package dev.kvbench.internal.contract;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.Page;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;

/** The cursor of {@link FaultyEngine}. */
final class FaultyCursor implements EngineCursor {
  private final NavigableMap<byte[], byte[]> map;
  private final Fault fault;
  private byte[] position = {};

  FaultyCursor(NavigableMap<byte[], byte[]> map, Fault fault) {
    this.map = map;
    this.fault = fault;
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    if (fault != Fault.SEEKS_ONLY_FORWARD || Arrays.compareUnsigned(from.toArray(), position) > 0) {
      position = from.toArray();
    }
    return read(fault != Fault.SEEK_LANDS_LATE, limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    return read(false, fault == Fault.PAGE_OVERRUNS ? limit + 1 : limit, page);
  }

  private boolean read(boolean inclusive, int limit, Page page) {
    for (Map.Entry<byte[], byte[]> row : map.tailMap(position, inclusive).entrySet()) {
      if (fault == Fault.RANGE_ENDS_EARLY && page.rows() == 25) {
        break;
      }
      position = row.getKey();
      page.add(Bytes.of(position), Bytes.of(row.getValue()));
      if (page.rows() == limit) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() {}
}
