package dev.kvbench.internal.contract;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Packed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;

/** The store of {@link FaultyEngine}, and its own session. */
record FaultyStore(NavigableMap<byte[], byte[]> map, Map<String, String> settings, Fault fault)
    implements EngineStore, EngineSession {
  @Override
  public EngineSession session() {
    return this;
  }

  @Override
  public synchronized void put(Bytes key, Bytes value) {
    byte[] copy = value.toArray();
    if (fault == Fault.IGNORES_OFFSET) {
      copy = Arrays.copyOf(value.array(), value.length());
    } else if (fault == Fault.TRUNCATES_VALUES) {
      copy = Arrays.copyOf(copy, copy.length & 0xffff);
    }
    if (fault != Fault.DROPS_OVERWRITE || !map.containsKey(key.toArray())) {
      map.put(key.toArray(), copy);
    }
  }

  @Override
  public synchronized boolean get(Bytes key, Bytes value) {
    byte[] wanted =
        fault == Fault.RETURNS_NEIGHBOUR ? map.ceilingKey(key.toArray()) : key.toArray();
    byte[] found = wanted == null ? null : map.get(wanted);
    if (found == null || (found.length == 0 && fault == Fault.EMPTY_IS_ABSENT)) {
      return false;
    }
    value.wrap(found, 0, found.length);
    return true;
  }

  @Override
  public synchronized void delete(Bytes key) {
    if (fault != Fault.IGNORES_DELETE) {
      map.remove(key.toArray());
    }
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    Bytes old = new Bytes();
    stepwiseIf(
        Fault.MERGE_RACES,
        List.of(
            () -> get(key, old),
            () ->
                put(
                    key,
                    Bytes.of(
                        fault == Fault.MERGE_PREPENDS
                            ? Data.join(operand.toArray(), old.toArray())
                            : Data.join(old.toArray(), operand.toArray())))));
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    List<Runnable> writes = new ArrayList<>();
    for (int at = 0; at < length; ) {
      byte kind = packed[at];
      Bytes key = new Bytes().wrap(packed, at + Packed.WRITE_HEADER, Packed.getInt(packed, at + 1));
      Bytes value =
          new Bytes().wrap(packed, key.offset() + key.length(), Packed.getInt(packed, at + 5));
      at = value.offset() + value.length();
      writes.add(
          fault == Fault.BATCH_BACKWARDS ? 0 : writes.size(),
          switch (kind) {
            case Packed.PUT -> () -> put(key, value);
            case Packed.DELETE -> () -> delete(key);
            default -> () -> merge(key, value);
          });
    }
    stepwiseIf(Fault.BATCH_IN_PIECES, writes);
  }

  private void stepwiseIf(Fault unlocked, List<Runnable> steps) {
    if (fault == unlocked) {
      for (Runnable step : steps) {
        step.run();
        LockSupport.parkNanos(100_000);
      }
    } else {
      synchronized (this) {
        steps.forEach(Runnable::run);
      }
    }
  }

  @Override
  public synchronized EngineCursor cursor() {
    return new FaultyCursor(fault == Fault.NO_SNAPSHOT ? map : new TreeMap<>(map), fault);
  }

  @Override
  public synchronized void compact() {
    if (fault == Fault.COMPACTION_LOSES_A_KEY) {
      map.pollLastEntry();
    }
  }

  @Override
  public synchronized Map<String, Long> statistics() {
    return fault == Fault.COUNTS_NOTHING ? Map.of() : Map.of("keys", (long) map.size());
  }

  @Override
  public synchronized void close() {
    if (fault == Fault.CLOSE_LOSES_WRITES) {
      map.pollLastEntry();
    }
  }
}
