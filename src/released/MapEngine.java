package released;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** An engine as a user writes one: a sorted map that is saved on close. */
public final class MapEngine implements Engine {
  @Override
  public String name() {
    return "map";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo("1", Set.of(), Set.of(Durability.BUFFERED), 1 << 10, 1 << 20);
  }

  @Override
  public List<Deviation> deviations(StoreOptions options) {
    return settings().entrySet().stream()
        .filter(it -> !it.getValue().equals(options.common().get(it.getKey())))
        .map(it -> new Deviation(it.getKey(), it.getValue(), "a map has no choice"))
        .toList();
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    if (!options.engineOptions().isEmpty()) {
      throw new IllegalArgumentException("unknown map option " + options.engineOptions().keySet());
    }
    Store store = new Store(directory.resolve("rows"), new TreeMap<>());
    try {
      if (Files.exists(store.file())) {
        byte[] puts = Files.readAllBytes(store.file());
        store.session().write(puts, puts.length, 1);
      }
    } catch (IOException e) {
      throw new KvException("cannot read " + store.file(), e);
    }
    return store;
  }

  private static Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>(StoreOptions.defaults().common());
    settings.replaceAll((name, value) -> name.equals("durability") ? "buffered" : "n/a");
    return settings;
  }

  /** Strings of Latin-1 sort as their unsigned bytes do. */
  private static String text(Bytes bytes) {
    return new String(bytes.array(), bytes.offset(), bytes.length(), ISO_8859_1);
  }

  private record Store(Path file, TreeMap<String, String> rows) implements EngineStore {
    @Override
    public EngineSession session() {
      return new Calls(rows);
    }

    @Override
    public Map<String, String> settings() {
      return MapEngine.settings();
    }

    @Override
    public void close() {
      try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
        byte[] header = new byte[Packed.WRITE_HEADER];
        for (Map.Entry<String, String> row : rows.entrySet()) {
          Packed.putInt(header, 1, row.getKey().length());
          Packed.putInt(header, 5, row.getValue().length());
          out.write(header);
          out.write((row.getKey() + row.getValue()).getBytes(ISO_8859_1));
        }
      } catch (IOException e) {
        throw new KvException("cannot write " + file, e);
      }
    }
  }

  private record Calls(TreeMap<String, String> rows) implements EngineSession {
    @Override
    public void put(Bytes key, Bytes value) {
      synchronized (rows) {
        rows.put(text(key), text(value));
      }
    }

    @Override
    public boolean get(Bytes key, Bytes value) {
      synchronized (rows) {
        String found = rows.get(text(key));
        if (found != null) {
          value.wrap(found.getBytes(ISO_8859_1), 0, found.length());
        }
        return found != null;
      }
    }

    @Override
    public void delete(Bytes key) {
      synchronized (rows) {
        rows.remove(text(key));
      }
    }

    @Override
    public void merge(Bytes key, Bytes operand) {
      synchronized (rows) {
        rows.merge(text(key), text(operand), String::concat);
      }
    }

    @Override
    public void write(byte[] packed, int length, int count) {
      Bytes key = new Bytes();
      Bytes value = new Bytes();
      synchronized (rows) {
        for (int at = 0; at < length; at = value.offset() + value.length()) {
          key.wrap(packed, at + Packed.WRITE_HEADER, Packed.getInt(packed, at + 1));
          value.wrap(packed, key.offset() + key.length(), Packed.getInt(packed, at + 5));
          switch (packed[at]) {
            case Packed.PUT -> put(key, value);
            case Packed.DELETE -> delete(key);
            case Packed.MERGE -> merge(key, value);
            default -> throw new KvException("a write of the unknown kind " + packed[at]);
          }
        }
      }
    }

    @Override
    public EngineCursor cursor() {
      return new Walk(rows);
    }

    @Override
    public void close() {}
  }

  private static final class Walk implements EngineCursor {
    private final TreeMap<String, String> rows;
    private String next = "";

    Walk(TreeMap<String, String> rows) {
      this.rows = rows;
    }

    @Override
    public boolean seek(Bytes from, int limit, Page page) {
      next = text(from);
      return next(limit, page);
    }

    @Override
    public boolean next(int limit, Page page) {
      synchronized (rows) {
        for (Map.Entry<String, String> row : rows.tailMap(next).entrySet()) {
          page.add(
              Bytes.of(row.getKey().getBytes(ISO_8859_1)),
              Bytes.of(row.getValue().getBytes(ISO_8859_1)));
          next = row.getKey() + '\0';
          if (page.rows() == limit) {
            return true;
          }
        }
        return false;
      }
    }

    @Override
    public void close() {}
  }
}
