package dev.kvbench.internal.loop;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The rows of a {@link MapEngine}, which remember enough of their past to be read wrongly. */
final class MapData {
  /** A value, the one before it, who wrote it, and whether the key is newer than the load. */
  record Row(byte[] value, byte[] before, Object writer, boolean isNew) {}

  private static final int STRIKE = 700;

  private final NavigableMap<byte[], Row> rows = new TreeMap<>(Arrays::compareUnsigned);
  private final Fault fault;
  private volatile boolean measured;
  private boolean deleted;
  private int chances;

  MapData(Fault fault) {
    this.fault = fault;
  }

  void toggleMeasured() {
    measured = !measured;
  }

  boolean has(Fault planted) {
    return measured && fault == planted;
  }

  /** Returns true once, after many calls. */
  synchronized boolean strikes(Fault planted) {
    return has(planted) && ++chances == STRIKE;
  }

  synchronized boolean hasDeleted() {
    return deleted;
  }

  synchronized Row get(byte[] key) {
    return rows.get(key);
  }

  synchronized Map.Entry<byte[], Row> from(byte[] key, boolean inclusive, boolean backwards) {
    if (backwards) {
      return key.length == 0 ? rows.lastEntry() : rows.lowerEntry(key);
    }
    return inclusive ? rows.ceilingEntry(key) : rows.higherEntry(key);
  }

  synchronized void put(byte[] key, byte[] value, Object writer) {
    Row old = rows.get(key);
    boolean repeated = old != null && old.before() != null;
    if (!(repeated && has(Fault.DROPS_REPEATED_OVERWRITES)) && !strikes(Fault.DROPS_ONE_PUT)) {
      rows.put(
          key,
          new Row(
              value,
              old == null ? null : old.value(),
              writer,
              old == null ? measured : old.isNew()));
    }
  }

  synchronized void merge(byte[] key, byte[] operand, Object writer) {
    byte[] old = rows.containsKey(key) ? rows.get(key).value() : new byte[0];
    boolean prepends = has(Fault.PREPENDS_MERGES);
    put(
        key,
        ByteBuffer.allocate(old.length + operand.length)
            .put(prepends ? operand : old)
            .put(prepends ? old : operand)
            .array(),
        writer);
  }

  synchronized void delete(byte[] key) {
    deleted = true;
    rows.remove(key);
  }

  synchronized void deleteRange(byte[] from, byte[] to) {
    NavigableMap<byte[], Row> doomed =
        to.length == 0 ? rows.tailMap(from, true) : rows.subMap(from, true, to, false);
    if (has(Fault.DELETES_ONE_KEY_TOO_FEW) && !doomed.isEmpty()) {
      doomed = doomed.headMap(doomed.lastKey(), false);
    }
    doomed.clear();
  }

  synchronized MapData copy() {
    MapData copy = new MapData(Fault.NONE);
    copy.rows.putAll(rows);
    return copy;
  }
}
