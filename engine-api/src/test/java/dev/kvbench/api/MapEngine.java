package dev.kvbench.api;

import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * An engine in memory with the required methods alone. It declares only buffered durability. A put
 * of the key {@code !} fails with its value as the message.
 */
public class MapEngine implements Engine {
  @Override
  public String name() {
    return "map";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo("1", Set.of(), Set.of(Durability.BUFFERED), 100, 1 << 20);
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    return new Store(new TreeMap<>(Arrays::compareUnsigned), options.common());
  }

  record Store(NavigableMap<byte[], byte[]> rows, Map<String, String> settings)
      implements EngineStore, EngineSession {
    @Override
    public EngineSession session() {
      return this;
    }

    @Override
    public void put(Bytes key, Bytes value) {
      if (Arrays.equals(key.toArray(), new byte[] {'!'})) {
        throw new KvException(Text.of(value.toArray()));
      }
      rows.put(key.toArray(), value.toArray());
    }

    @Override
    public boolean get(Bytes key, Bytes value) {
      byte[] found = rows.get(key.toArray());
      if (found != null) {
        value.wrap(found, 0, found.length);
      }
      return found != null;
    }

    @Override
    public void delete(Bytes key) {
      rows.remove(key.toArray());
    }

    @Override
    public void merge(Bytes key, Bytes operand) {
      throw new UnsupportedException("no merge");
    }

    @Override
    public void write(byte[] packed, int length, int count) {
      Bytes key = new Bytes();
      Bytes value = new Bytes();
      for (int at = 0; at < length; at = value.offset() + value.length()) {
        key.wrap(packed, at + Packed.WRITE_HEADER, Packed.getInt(packed, at + 1));
        value.wrap(packed, key.offset() + key.length(), Packed.getInt(packed, at + 5));
        switch (packed[at]) {
          case Packed.PUT -> put(key, value);
          case Packed.DELETE -> delete(key);
          default -> throw Packed.unknownKind(packed[at]);
        }
      }
    }

    @Override
    public EngineCursor cursor() {
      return new Walk(new TreeMap<>(rows));
    }

    @Override
    public void flush() {
      if (Thread.currentThread().isInterrupted()) {
        throw new KvException("interrupted");
      }
    }

    @Override
    public void close() {
      flush();
    }
  }

  private static final class Walk implements EngineCursor {
    private final NavigableMap<byte[], byte[]> rows;
    private Map.Entry<byte[], byte[]> row;

    Walk(NavigableMap<byte[], byte[]> rows) {
      this.rows = rows;
    }

    @Override
    public boolean seek(Bytes from, int limit, Page page) {
      row = rows.ceilingEntry(from.toArray());
      return next(limit, page);
    }

    @Override
    public boolean next(int limit, Page page) {
      for (; row != null && page.rows() < limit; row = rows.higherEntry(row.getKey())) {
        page.add(Bytes.of(row.getKey()), Bytes.of(row.getValue()));
      }
      return row != null;
    }

    @Override
    public void close() {}
  }
}
