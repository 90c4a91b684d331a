package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.Cursor;
import org.lmdbjava.LmdbException;
import org.lmdbjava.Txn;

/** Reads through one renewed transaction, and writes through a new one each time, as LMDB asks. */
class LmdbSession implements EngineSession {
  private final Tree tree;
  private final VirtualWriters virtual;
  private final Bytes noValue = new Bytes();
  private final Fence erased = new Fence();
  private @Nullable Txn<Span> reader;

  LmdbSession(Tree tree, VirtualWriters virtual) {
    this.virtual = virtual;
    this.tree = tree;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    commit(Packed.PUT, key, value);
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    try {
      return tree.getNewest(parkedReader(), key, value);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    try {
      Txn<Span> view = parkedReader();
      view.renew();
      try {
        tree.getEach(view, keys, length, values);
      } finally {
        view.reset();
      }
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public void delete(Bytes key) {
    commit(Packed.DELETE, key, noValue);
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    commit(Packed.MERGE, key, operand);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    boolean entered = virtual.enter();
    try {
      tree.commit(packed, length);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    } finally {
      virtual.leave(entered);
    }
  }

  @Override
  public void deleteRange(Bytes from, Bytes to) {
    boolean entered = virtual.enter();
    try (Txn<Span> writer = tree.env.txnWrite()) {
      if (from.length() == 0 && to.length() == 0) {
        tree.dbi.drop(writer);
      } else {
        try (Cursor<Span> cursor = tree.dbi.openCursor(writer)) {
          if (tree.seek(cursor, from)) {
            tree.erase(cursor, erased.set(to, false));
          }
        }
      }
      writer.commit();
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    } finally {
      virtual.leave(entered);
    }
  }

  @Override
  public LmdbCursor cursor() {
    Txn<Span> view = beginRead();
    return LmdbCursor.open(tree, view, view::close);
  }

  @Override
  public LmdbCursor rangeCursor() {
    return cursor();
  }

  @Override
  public EngineReader openSnapshot() {
    return new LmdbSnapshot(tree, beginRead());
  }

  @Override
  public EngineTransaction beginTransaction() {
    return VirtualWriters.includeCaller() ? virtual.carry(this::beginWrite) : beginWrite();
  }

  @Override
  public void close() {
    tree.free();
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

  /** It is reset between gets, since a view that stayed open would keep pages from being reused. */
  private Txn<Span> parkedReader() {
    if (reader == null) {
      reader = beginRead();
      reader.reset();
    }
    return reader;
  }

  private Txn<Span> beginRead() {
    try {
      return tree.env.txnRead();
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  private EngineTransaction beginWrite() {
    try {
      return new LmdbTransaction(tree, tree.env.txnWrite());
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  private void commit(byte kind, Bytes key, Bytes value) {
    boolean entered = virtual.enter();
    try {
      tree.commit(kind, key, value);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    } finally {
      virtual.leave(entered);
    }
  }
}
