package dev.kvbench.internal.loop;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.KeyReader;
import dev.kvbench.api.spi.Page;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;

/** A session of the {@link MapEngine}. */
final class MapSession implements EngineSession {
  private final MapData data;

  MapSession(MapData data) {
    this.data = data;
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    MapData.Row row = data.get(key.toArray());
    if (row == null) {
      return false;
    }
    boolean old =
        row.before() != null
            && (data.has(
                    row.writer() == this
                        ? Fault.MISSES_OWN_PUTS
                        : Fault.OTHER_THREADS_READ_OLD_VALUES)
                || data.has(Fault.MISSES_THE_LAST_MERGE)
                || data.strikes(Fault.ONE_GET_IS_OLD));
    byte[] bytes = old ? row.before() : row.value();
    value.wrap(bytes, 0, bytes.length);
    return true;
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    int left = count;
    for (KeyReader asked = new KeyReader().wrap(keys, length); asked.next(); ) {
      left--;
      MapData.Row row = data.get(asked.key().toArray());
      if (row == null || (left == 0 && data.has(Fault.MULTI_GET_MISSES_ITS_LAST_KEY))) {
        values.addAbsent();
      } else {
        boolean old = row.before() != null && data.has(Fault.MULTI_GET_RETURNS_OLD_VALUES);
        values.addItem(Bytes.of(old ? row.before() : row.value()));
      }
    }
  }

  @Override
  public void put(Bytes key, Bytes value) {
    data.put(key.toArray(), value.toArray(), this);
  }

  @Override
  public void delete(Bytes key) {
    data.delete(key.toArray());
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    data.merge(key.toArray(), operand.toArray(), this);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    synchronized (data) {
      for (BatchReader batch = new BatchReader().wrap(packed, length); batch.next(); ) {
        switch (batch.kind()) {
          case PUT -> put(batch.key(), batch.value());
          case DELETE -> delete(batch.key());
          case MERGE -> merge(batch.key(), batch.value());
        }
      }
    }
  }

  @Override
  public void deleteRange(Bytes from, Bytes to) {
    data.deleteRange(from.toArray(), to.toArray());
  }

  @Override
  public EngineCursor cursor() {
    return new MapCursor(data);
  }

  @Override
  public EngineRangeCursor rangeCursor() {
    return new MapCursor(data);
  }

  @Override
  public EngineReader openSnapshot() {
    return new MapSession(data.has(Fault.SNAPSHOTS_SEE_LATER_WRITES) ? data : data.copy());
  }

  @Override
  public EngineTransaction beginTransaction() {
    return new Optimistic();
  }

  @Override
  public void close() {}

  private final class Optimistic implements EngineTransaction {
    private final Map<byte[], MapData.Row> read = new TreeMap<>(Arrays::compareUnsigned);
    private final Map<byte[], byte[]> written = new TreeMap<>(Arrays::compareUnsigned);

    @Override
    public boolean get(Bytes key, Bytes value) {
      byte[] bytes = read.computeIfAbsent(key.toArray(), data::get).value();
      value.wrap(bytes, 0, bytes.length);
      return true;
    }

    @Override
    public void put(Bytes key, Bytes value) {
      written.put(key.toArray(), value.toArray());
    }

    @Override
    public void delete(Bytes key) {
      throw new UnsupportedOperationException("no workload deletes in a transaction");
    }

    @Override
    public boolean commit() {
      if (data.has(Fault.LOSES_UPDATES)) {
        // Lets transactions overlap even on one busy core.
        LockSupport.parkNanos(1000);
      }
      synchronized (data) {
        if (!data.has(Fault.LOSES_UPDATES)
            && read.keySet().stream().anyMatch(key -> read.get(key) != data.get(key))) {
          return false;
        }
        written.keySet().stream()
            .limit(data.strikes(Fault.COMMITS_HALF) ? 1 : written.size())
            .forEach(key -> data.put(key, written.get(key), MapSession.this));
        return true;
      }
    }

    @Override
    public void rollback() {}
  }
}
