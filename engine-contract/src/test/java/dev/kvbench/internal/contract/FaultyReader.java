package dev.kvbench.internal.contract;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.KeyReader;
import dev.kvbench.api.spi.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The reads of {@link FaultyEngine}, from the live rows or from a snapshot's. */
class FaultyReader implements EngineReader {
  /** The store's rows, and the lock for them. */
  final NavigableMap<byte[], byte[]> live;

  final Fault fault;
  private final NavigableMap<byte[], byte[]> seen;

  FaultyReader(NavigableMap<byte[], byte[]> live, NavigableMap<byte[], byte[]> seen, Fault fault) {
    this.live = live;
    this.seen = seen;
    this.fault = fault;
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    byte[] found = find(key.toArray(), fault == Fault.SNAPSHOT_GETS_LIVE ? live : seen);
    if (found == null || (found.length == 0 && fault == Fault.EMPTY_IS_ABSENT)) {
      return false;
    }
    value.wrap(found, 0, found.length);
    return true;
  }

  @Override
  public void multiGet(byte[] packed, int length, int count, Page values) {
    List<byte[]> keys = new ArrayList<>();
    for (KeyReader asked = new KeyReader().wrap(packed, length); asked.next(); ) {
      keys.add(asked.key().toArray());
    }
    if (fault == Fault.MULTI_GET_SORTS) {
      keys.sort(live.comparator());
    }
    for (byte[] key : keys) {
      byte[] found = find(key, fault == Fault.SNAPSHOT_MULTI_GETS_LIVE ? live : seen);
      if (found == null || (fault == Fault.MULTI_GET_FILLS_UP && values.length() > 64 << 10)) {
        values.addAbsent();
      } else {
        values.addItem(Bytes.of(found));
      }
    }
  }

  @Override
  public FaultyCursor cursor() {
    return new FaultyCursor(fault == Fault.NO_SNAPSHOT ? live : copy(seen), fault);
  }

  @Override
  public FaultyCursor rangeCursor() {
    return new FaultyCursor(fault == Fault.RANGES_READ_LIVE ? live : copy(seen), fault);
  }

  @Override
  public void close() {}

  NavigableMap<byte[], byte[]> copy(NavigableMap<byte[], byte[]> rows) {
    synchronized (live) {
      return new TreeMap<>(rows);
    }
  }

  private byte[] find(byte[] key, NavigableMap<byte[], byte[]> rows) {
    synchronized (live) {
      byte[] wanted = fault == Fault.RETURNS_NEIGHBOUR ? rows.ceilingKey(key) : key;
      return wanted == null ? null : rows.get(wanted);
    }
  }
}
