package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;
import dev.kvbench.engine.lmdb.internal.Tree.Start;
import org.lmdbjava.Cursor;
import org.lmdbjava.LmdbException;
import org.lmdbjava.Txn;

/** A cursor in a read transaction, which is its own or a snapshot's. */
final class LmdbCursor implements EngineCursor, EngineRangeCursor {
  private final Tree tree;
  private final Cursor<Span> cursor;
  private final Runnable afterClose;
  private final Fence fence = new Fence();

  private LmdbCursor(Tree tree, Cursor<Span> cursor, Runnable afterClose) {
    this.tree = tree;
    this.cursor = cursor;
    this.afterClose = afterClose;
  }

  /** Opens one that runs {@code afterClose} once it is closed, or if it cannot be opened. */
  static LmdbCursor open(Tree tree, Txn<Span> view, Runnable afterClose) {
    try {
      return new LmdbCursor(tree, tree.dbi.openCursor(view), afterClose);
    } catch (LmdbException e) {
      afterClose.run();
      throw tree.failures.of(e);
    }
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    try {
      return tree.readFrom(cursor, from, fence, limit, page);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
    fence.set(backwards ? from : to, backwards);
    if (!backwards) {
      return seek(from, limit, page);
    }
    try {
      return (to.length() > 0 && tree.seek(cursor, to))
          ? tree.read(cursor, Start.NEXT, fence, limit, page)
          : cursor.last() && tree.read(cursor, Start.HERE, fence, limit, page);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public boolean next(int limit, Page page) {
    try {
      return tree.read(cursor, Start.NEXT, fence, limit, page);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public void close() {
    cursor.close();
    afterClose.run();
  }
}
