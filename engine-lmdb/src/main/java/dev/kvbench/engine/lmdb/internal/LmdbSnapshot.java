package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Page;
import org.lmdbjava.LmdbException;
import org.lmdbjava.Txn;

/** A read transaction that stays open. */
record LmdbSnapshot(Tree tree, Txn<Span> view) implements EngineReader {
  @Override
  public boolean get(Bytes key, Bytes value) {
    try {
      return tree.get(view, key, value);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    try {
      tree.getEach(view, keys, length, values);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public LmdbCursor cursor() {
    return LmdbCursor.open(tree, view, () -> {});
  }

  @Override
  public LmdbCursor rangeCursor() {
    return cursor();
  }

  @Override
  public void close() {
    view.close();
  }
}
