package dev.kvbench.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.spi.ConflictException;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;

/**
 * A map with range cursors in both directions, and faults where a real engine has them only rarely.
 * A transaction's first two runs conflict, in a get and then in the commit, and a get of {@code !}
 * fails. A backup fails half way while the store has the key {@code full}, and is cut off with
 * {@code crash}. With {@code wake} its thread is interrupted.
 */
public final class AbleEngine extends MapEngine {
  @Override
  public String name() {
    return "able";
  }

  @Override
  public Map<Ability, Support> abilities(StoreOptions options) {
    return Map.of(
        Ability.REVERSE_CURSOR,
        Support.NATIVE,
        Ability.TRANSACTION,
        Support.NATIVE,
        Ability.BACKUP,
        Support.emulated("able copies"),
        Ability.DELETE_RANGE,
        Support.unsupported("able keeps its ranges"));
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    return new Store(directory, options) {
      @Override
      public EngineSession session() {
        return new AbleAccess(this);
      }

      @Override
      public void backup(Path target) {
        try {
          Files.createFile(Files.createDirectories(target.resolve("tables")).resolve("1"));
        } catch (IOException e) {
          throw new KvException("cannot copy", e);
        }
        if (rows.containsKey(Text.bytes("wake"))) {
          Thread.currentThread().interrupt();
        }
        if (rows.containsKey(Text.bytes("crash"))) {
          throw new InternalError("cut off");
        }
        if (rows.containsKey(Text.bytes("full"))) {
          throw new KvException("no space");
        }
      }
    };
  }

  private static final class AbleAccess extends Access {
    private int runs;
    private boolean begun;

    AbleAccess(Store store) {
      super(store);
    }

    @Override
    public EngineRangeCursor rangeCursor() {
      return new RangeIterator(copy());
    }

    @Override
    public EngineTransaction beginTransaction() {
      assertThat(begun).as("the last transaction is still open").isFalse();
      begun = true;
      runs++;
      return new Attempt();
    }

    private final class Attempt implements EngineTransaction {
      private final Batch writes = new Batch();

      @Override
      public boolean get(Bytes key, Bytes value) {
        if (Text.of(key.toArray()).equals("!")) {
          throw new KvException("unreadable");
        }
        if (runs % 3 == 1) {
          throw new ConflictException();
        }
        return AbleAccess.this.get(key, value);
      }

      @Override
      public void put(Bytes key, Bytes value) {
        writes.put(key, value);
      }

      @Override
      public void delete(Bytes key) {
        writes.delete(key);
      }

      @Override
      public boolean commit() {
        rollback();
        if (runs % 3 == 0) {
          write(writes.packed(), writes.packedLength(), writes.size());
        }
        return runs % 3 == 0;
      }

      @Override
      public void rollback() {
        assertThat(begun).as("the transaction has not ended yet").isTrue();
        begun = false;
      }
    }
  }

  private static final class RangeIterator implements EngineRangeCursor {
    private final NavigableMap<byte[], byte[]> rows;
    private Iterator<Map.Entry<byte[], byte[]>> rest;

    RangeIterator(NavigableMap<byte[], byte[]> rows) {
      this.rows = rows;
    }

    @Override
    public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
      assertThat(Math.max(from.length(), to.length())).isLessThanOrEqualTo(MAX_KEY_BYTES);
      NavigableMap<byte[], byte[]> range = rows.tailMap(from.toArray(), true);
      if (to.length() > 0) {
        assertThat(Arrays.compareUnsigned(from.toArray(), to.toArray())).isNegative();
        range = range.headMap(to.toArray(), false);
      }
      rest = (backwards ? range.descendingMap() : range).entrySet().iterator();
      return next(limit, page);
    }

    @Override
    public boolean next(int limit, Page page) {
      while (page.rows() < limit) {
        if (!rest.hasNext()) {
          return false;
        }
        Map.Entry<byte[], byte[]> row = rest.next();
        page.add(Bytes.of(row.getKey()), Bytes.of(row.getValue()));
      }
      return true;
    }

    @Override
    public void close() {}
  }
}
