package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.Packed;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.Dbi;
import org.lmdbjava.Env;
import org.lmdbjava.LmdbException;
import org.lmdbjava.PutFlags;
import org.lmdbjava.Txn;

/** Reads through one renewed transaction, and writes through a new one each time, as LMDB asks. */
final class LmdbSession implements EngineSession {
  private static final PutFlags[] NO_FLAGS = {};

  private final Env<Span> env;
  private final Dbi<Span> tree;
  private final KeyRoom keyRoom = new KeyRoom();
  private final Bytes batchKey = new Bytes();
  private final Bytes batchValue = new Bytes();
  private @Nullable Txn<Span> reader;
  private byte[] found = new byte[256];
  private byte[] beforeMerge = new byte[0];

  LmdbSession(Env<Span> env, Dbi<Span> tree) {
    this.env = env;
    this.tree = tree;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    commit(Packed.PUT, key, value);
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    try {
      Txn<Span> snapshot = reader();
      try {
        snapshot.renew();
        Span stored = tree.get(snapshot, keyRoom.hold(key));
        if (stored == null) {
          return false;
        }
        if (stored.length() > found.length) {
          found = Packed.grow(found, stored.length());
        }
        stored.copyTo(found, 0);
        value.wrap(found, 0, stored.length());
        return true;
      } finally {
        // A snapshot that stayed open would keep writers from reusing pages.
        snapshot.reset();
      }
    } catch (LmdbException e) {
      throw LmdbStore.failure(e);
    }
  }

  @Override
  public void delete(Bytes key) {
    commit(Packed.DELETE, key, key);
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    commit(Packed.MERGE, key, operand);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    try (Txn<Span> writer = env.txnWrite()) {
      for (int at = 0; at < length; at = batchValue.offset() + batchValue.length()) {
        batchKey.wrap(packed, at + Packed.WRITE_HEADER, Packed.getInt(packed, at + 1));
        batchValue.wrap(
            packed, batchKey.offset() + batchKey.length(), Packed.getInt(packed, at + 5));
        apply(writer, packed[at], batchKey, batchValue);
      }
      writer.commit();
    } catch (LmdbException e) {
      throw LmdbStore.failure(e);
    }
  }

  @Override
  public EngineCursor cursor() {
    return LmdbCursor.open(env, tree, keyRoom);
  }

  @Override
  public void close() {
    keyRoom.free();
    if (reader != null) {
      // lmdbjava frees only a live transaction: a reset one would keep its reader slot for good.
      try {
        reader.renew();
        reader.close();
      } catch (LmdbException e) {
        // After a fatal error nothing can be renewed, and the store must still get to close.
        reader = null;
      }
    }
  }

  /** Returns the read transaction, which is reset between gets. */
  private Txn<Span> reader() {
    if (reader == null) {
      reader = env.txnRead();
      reader.reset();
    }
    return reader;
  }

  private void commit(byte kind, Bytes key, Bytes value) {
    try (Txn<Span> writer = env.txnWrite()) {
      apply(writer, kind, key, value);
      writer.commit();
    } catch (LmdbException e) {
      throw LmdbStore.failure(e);
    }
  }

  private void apply(Txn<Span> writer, byte kind, Bytes key, Bytes value) {
    Span held = keyRoom.hold(key);
    if (kind == Packed.DELETE) {
      tree.delete(writer, held);
      return;
    }
    Span old = kind == Packed.MERGE ? tree.get(writer, held) : null;
    int kept = old == null ? 0 : old.length();
    if (value.length() > Span.LONGEST - kept) {
      throw new IllegalArgumentException("the merged value is too large: the limit is 1 GiB");
    }
    if (old != null) {
      beforeMerge = Packed.grow(beforeMerge, kept);
      old.copyTo(beforeMerge, 0);
    }
    // Reserving lets the value go from the heap into LMDB's page with one copy.
    Span room = tree.reserve(writer, held, kept + value.length(), NO_FLAGS);
    room.fill(0, beforeMerge, 0, kept);
    room.fill(kept, value.array(), value.offset(), value.length());
  }
}
