package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import org.lmdbjava.Cursor;
import org.lmdbjava.Dbi;
import org.lmdbjava.Env;
import org.lmdbjava.GetOp;
import org.lmdbjava.LmdbException;
import org.lmdbjava.Txn;

/** A cursor with a read transaction of its own. */
record LmdbCursor(Txn<Span> snapshot, Cursor<Span> cursor, KeyRoom keyRoom)
    implements EngineCursor {
  static LmdbCursor open(Env<Span> env, Dbi<Span> tree, KeyRoom keyRoom) {
    try {
      Txn<Span> snapshot = env.txnRead();
      try {
        return new LmdbCursor(snapshot, tree.openCursor(snapshot), keyRoom);
      } catch (LmdbException e) {
        snapshot.close();
        throw e;
      }
    } catch (LmdbException e) {
      throw LmdbStore.failure(e);
    }
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    try {
      boolean onRow =
          from.length() == 0 ? cursor.first() : cursor.get(keyRoom.hold(from), GetOp.MDB_SET_RANGE);
      return onRow && read(limit, page);
    } catch (LmdbException e) {
      throw LmdbStore.failure(e);
    }
  }

  @Override
  public boolean next(int limit, Page page) {
    try {
      return cursor.next() && read(limit, page);
    } catch (LmdbException e) {
      throw LmdbStore.failure(e);
    }
  }

  @Override
  public void close() {
    cursor.close();
    snapshot.close();
  }

  /** Copies the current row and those after it, and stays on the last one copied. */
  private boolean read(int limit, Page page) {
    do {
      Span key = cursor.key();
      Span value = cursor.val();
      int size = Packed.ROW_HEADER + key.length() + value.length();
      byte[] rows = page.reserve(size);
      int at = page.length();
      Packed.putInt(rows, at, key.length());
      Packed.putInt(rows, at + 4, value.length());
      key.copyTo(rows, at + Packed.ROW_HEADER);
      value.copyTo(rows, at + Packed.ROW_HEADER + key.length());
      page.advance(1, size);
      if (page.rows() == limit || page.length() >= Page.TARGET_BYTES) {
        return true;
      }
    } while (cursor.next());
    return false;
  }
}
