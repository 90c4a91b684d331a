package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteOptions;

/** What a session does alike with and without the glue, through rocksdbjni's own calls. */
abstract class RocksSession implements EngineSession {
  /** How far the end of an open range lies above the last key, for keys that are being written. */
  private static final int MARGIN_BYTES = 16;

  final Database database;
  final RocksDB db;
  final WriteOptions writeOptions;
  private byte[] found = new byte[256];
  private @Nullable Bounds spareBounds;
  private @Nullable RocksTransaction transaction;

  RocksSession(Database database) {
    this.database = database;
    this.db = database.plain();
    this.writeOptions = database.writeOptions();
  }

  abstract void multiGet(View view, byte[] keys, int length, int count, Page values);

  @Override
  public final void multiGet(byte[] keys, int length, int count, Page values) {
    multiGet(View.NEWEST, keys, length, count, values);
  }

  abstract RocksCursor cursor(ReadOptions options);

  @Override
  public final EngineCursor cursor() {
    return cursor(View.NEWEST.forRows());
  }

  @Override
  public final EngineRangeCursor rangeCursor() {
    return new BoundedCursor(this, db.getSnapshot(), true);
  }

  @Override
  public final EngineReader openSnapshot() {
    database.requireSnapshots();
    return new RocksSnapshot(this);
  }

  @Override
  public final EngineTransaction beginTransaction() {
    if (transaction == null) {
      transaction = new RocksTransaction(database.newAttempt(), database.order(), this);
    }
    return transaction.begin();
  }

  @Override
  public final void put(Bytes key, Bytes value) {
    try {
      db.put(
          writeOptions,
          key.array(),
          key.offset(),
          key.length(),
          value.array(),
          value.offset(),
          value.length());
    } catch (RocksDBException e) {
      throw RocksStore.failure("write", e);
    }
  }

  @Override
  public final boolean get(Bytes key, Bytes value) {
    return get(View.NEWEST, key, value);
  }

  boolean get(View view, Bytes key, Bytes value) {
    if (key.array() == found) {
      // The key is the last value found, and a second attempt would need it intact.
      found = new byte[found.length];
    }
    try {
      while (true) {
        byte[] into = found;
        int size =
            db.get(view.forKeys(), key.array(), key.offset(), key.length(), into, 0, into.length);
        if (size == RocksDB.NOT_FOUND) {
          return false;
        }
        if (size <= into.length) {
          value.wrap(into, 0, size);
          return true;
        }
        found = Packed.grow(into, size);
      }
    } catch (RocksDBException e) {
      throw RocksStore.failure("read", e);
    }
  }

  @Override
  public final void delete(Bytes key) {
    try {
      db.delete(writeOptions, key.array(), key.offset(), key.length());
    } catch (RocksDBException e) {
      throw RocksStore.failure("delete", e);
    }
  }

  @Override
  public final void merge(Bytes key, Bytes operand) {
    try {
      db.merge(
          writeOptions,
          key.array(),
          key.offset(),
          key.length(),
          operand.array(),
          operand.offset(),
          operand.length());
    } catch (RocksDBException e) {
      throw RocksStore.failure("merge", e);
    }
  }

  @Override
  public final void deleteRange(Bytes from, Bytes to) {
    database.order().deleteRange(() -> deleteRange(from.toArray(), to.toArray()));
  }

  private void deleteRange(byte[] from, byte[] to) {
    try {
      db.deleteRange(writeOptions, from, to.length > 0 ? to : aboveAllKeys(from));
    } catch (RocksDBException e) {
      throw RocksStore.failure("delete a range", e);
    }
  }

  @Override
  public void close() {
    if (transaction != null) {
      transaction.close();
    }
    if (spareBounds != null) {
      spareBounds.close();
    }
  }

  /** Bounds take direct memory, which only the garbage collector frees, so they are reused. */
  final Bounds borrowBounds() {
    Bounds bounds = spareBounds == null ? new Bounds(Bounds.USUAL_ROOM) : spareBounds;
    spareBounds = null;
    return bounds;
  }

  final void giveBack(Bounds bounds) {
    if (spareBounds == null && bounds.room() == Bounds.USUAL_ROOM) {
      spareBounds = bounds;
    } else {
      bounds.close();
    }
  }

  /** RocksDB has no open end. A run of 0xFF bytes is above each key that starts with fewer. */
  private byte[] aboveAllKeys(byte[] from) throws RocksDBException {
    byte[] end = new byte[MARGIN_BYTES + leadingOnes(from)];
    try (RocksIterator above = db.newIterator(View.NEWEST.forRows())) {
      while (true) {
        Arrays.fill(end, (byte) 0xFF);
        // Seeking the last key would walk back over every deleted one.
        above.seek(end);
        if (!above.isValid()) {
          above.status();
          return end;
        }
        end = new byte[MARGIN_BYTES + leadingOnes(above.key())];
      }
    }
  }

  private static int leadingOnes(byte[] key) {
    int count = 0;
    while (count < key.length && key[count] == (byte) 0xFF) {
      count++;
    }
    return count;
  }
}
