package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.Page;
import org.jspecify.annotations.Nullable;

/**
 * Walks the keys in unsigned byte order, a row or a page at a time. It sees every write
 * acknowledged before it was opened; whether it sees later ones depends on {@link
 * Capability#SNAPSHOT_CURSOR}. It may seek any number of times, forwards or backwards. For one
 * thread at a time.
 */
public sealed class Cursor implements AutoCloseable permits RangeCursor {
  private final Session session;
  private final EngineCursor engine;
  private final Handle handle;
  private final Bytes start = new Bytes();
  private @Nullable Rows row;
  private boolean started;
  private boolean more;
  private boolean onRow;

  Cursor(Session session, EngineCursor engine, Handle handle) {
    this.session = session;
    this.engine = engine;
    this.handle = handle;
  }

  /** Moves to the first key at or after {@code key}, and returns whether there is one. */
  public boolean seek(byte[] key) {
    Rows rows = row();
    seek(Arguments.view(key, "key"), 1, rows);
    onRow = rows.next();
    return onRow;
  }

  /** Moves to the next key, or on a new cursor to the first, and returns whether there is one. */
  public boolean next() {
    Rows rows = row();
    next(1, rows);
    onRow = rows.next();
    return onRow;
  }

  /** Returns a copy of the key that {@link #seek(byte[])} or {@link #next()} moved to. */
  public byte[] key() {
    return current().key().toArray();
  }

  /** Returns a copy of that key's value. */
  public byte[] value() {
    return current().value().toArray();
  }

  /**
   * Fills {@code rows} from the first key at or after {@code from}; an empty {@code from} is before
   * all keys. A page of large rows may end before {@code limit}: go on with {@link #next(int,
   * Rows)}.
   *
   * @return the number of rows, which is 0 only at the end
   */
  public int seek(Bytes from, int limit, Rows rows) {
    Arguments.checkLength(
        "key", requireNonNull(from, "the key is null").length(), session.maxKeyBytes());
    return read(from, limit, rows);
  }

  /**
   * Fills {@code rows} with up to {@code limit} rows after the last one read.
   *
   * @return the number of rows, which is 0 only at the end
   */
  public int next(int limit, Rows rows) {
    return read(started ? null : start, limit, rows);
  }

  /** Frees the cursor. Closing it again, or after its session or store, does nothing. */
  @Override
  public void close() {
    handle.close(session);
  }

  /** Makes it a new cursor again. The caller is inside the gate. */
  final void rewind() {
    started = false;
    more = false;
    onRow = false;
  }

  private int read(@Nullable Bytes from, int limit, Rows rows) {
    if (limit < 1) {
      throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
    }
    Page page = requireNonNull(rows, "the page for the rows is null").cleared();
    Gate gate = session.gate();
    handle.enter(gate);
    try {
      boolean positioned = more;
      // Should the engine fail, only a seek may follow.
      more = false;
      started = true;
      onRow = false;
      more = from != null ? engine.seek(from, limit, page) : positioned && engine.next(limit, page);
      session.carried(page.length());
      return page.rows();
    } catch (KvException e) {
      throw session.explain(e);
    } finally {
      gate.leave();
    }
  }

  private Rows row() {
    if (row == null) {
      row = new Rows();
    }
    return row;
  }

  private Rows current() {
    handle.enter(session.gate());
    session.gate().leave();
    if (!onRow) {
      throw new IllegalStateException(
          "the cursor is not on a row; seek or next must return true first");
    }
    return row();
  }
}
