package dev.kvbench.engine.mvstore.internal;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;
import java.util.Arrays;
import java.util.function.Consumer;
import org.h2.mvstore.Cursor;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;

/** Walks the rows of one view. */
final class MvCursor implements EngineCursor, EngineRangeCursor {
  private static final Bytes OPEN = new Bytes();

  private final Tree.View view;
  private final Consumer<Tree.View> release;
  private final Bytes key = new Bytes();
  private final Bytes value = new Bytes();
  private @Nullable Cursor<byte[], byte[]> rows;

  /** MVStore includes the upper bound, which is to be left out. */
  private byte @Nullable [] end;

  MvCursor(Tree.View view, Consumer<Tree.View> release) {
    this.view = view;
    this.release = release;
  }

  @Override
  public boolean seek(Bytes from, int limit, Page page) {
    return seek(from, OPEN, false, limit, page);
  }

  @Override
  public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
    byte[] start = from.length() == 0 ? null : from.toArray();
    end = to.length() == 0 ? null : to.toArray();
    try {
      rows =
          backwards
              ? new Cursor<>(view.root(), end, start, true)
              : new Cursor<>(view.root(), start, end);
    } catch (MVStoreException e) {
      throw Tree.failure("seek", e);
    }
    return next(limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    Cursor<byte[], byte[]> walk = requireNonNull(rows);
    try {
      while (page.rows() < limit && page.length() < Page.TARGET_BYTES) {
        if (!walk.hasNext()) {
          return false;
        }
        byte[] found = walk.next();
        if (!Arrays.equals(found, end)) {
          page.add(
              key.wrap(found, 0, found.length),
              value.wrap(walk.getValue(), 0, walk.getValue().length));
        }
      }
      return true;
    } catch (MVStoreException e) {
      throw Tree.failure("read", e);
    }
  }

  @Override
  public void close() {
    release.accept(view);
  }
}
