package dev.kvbench.api;

import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * An engine with the required methods alone, which saves its map on close. It declares only
 * buffered durability. A put of the key {@code !} fails with its value as the message. With the
 * option {@code cursors=live} its cursors see later writes.
 */
public class MapEngine implements Engine {
  static final int MAX_KEY_BYTES = 8;
  static final StoreOptions LIVE_CURSORS = StoreOptions.defaults().with("cursors", "live");

  @Override
  public String name() {
    return "map";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    Set<Capability> capabilities = live(options) ? Set.of() : Set.of(Capability.SNAPSHOT_CURSOR);
    return new EngineInfo("1", capabilities, Set.of(Durability.BUFFERED), MAX_KEY_BYTES, 1 << 20);
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    return new Store(directory, options);
  }

  private static boolean live(StoreOptions options) {
    return options.engineOptions().containsKey("cursors");
  }

  static class Store implements EngineStore {
    final NavigableMap<byte[], byte[]> rows = new ConcurrentSkipListMap<>(Arrays::compareUnsigned);
    final StoreOptions options;
    private final Path file;

    Store(Path directory, StoreOptions options) {
      this.options = options;
      this.file = directory.resolve("rows");
      try {
        for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
          String[] row = line.split("=", 2);
          rows.put(HexFormat.of().parseHex(row[0]), HexFormat.of().parseHex(row[1]));
        }
      } catch (IOException e) {
        throw new KvException("cannot read", e);
      }
    }

    @Override
    public EngineSession session() {
      return new Access(this);
    }

    @Override
    public Map<String, String> settings() {
      return options.common();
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
      HexFormat hex = HexFormat.of();
      List<String> lines = new ArrayList<>();
      rows.forEach((key, value) -> lines.add(hex.formatHex(key) + "=" + hex.formatHex(value)));
      try {
        Files.write(file, lines);
      } catch (IOException e) {
        throw new KvException("cannot write", e);
      }
    }
  }

  static class Access implements EngineSession {
    final NavigableMap<byte[], byte[]> rows;
    private final boolean live;

    Access(Store store) {
      this.rows = store.rows;
      this.live = live(store.options);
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
      synchronized (rows) {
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
    public EngineCursor cursor() {
      return new Walk(live ? rows : copy());
    }

    @Override
    public void close() {}

    NavigableMap<byte[], byte[]> copy() {
      synchronized (rows) {
        return new TreeMap<>(rows);
      }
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
