package dev.kvbench.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The store as it was at one moment. It keeps old data on disk until it is closed. A snapshot and
 * its cursors are for one thread at a time, together with the session that it came from.
 */
public final class Snapshot implements AutoCloseable {
  private final Session session;
  private final Reads reads;
  private final Handle handle;

  Snapshot(Session session, Reads reads, Handle handle) {
    this.session = session;
    this.reads = reads;
    this.handle = handle;
  }

  /** Returns a key's value, or null when it was absent. */
  public byte @Nullable [] get(byte[] key) {
    Bytes value = new Bytes();
    return get(Arguments.view(key, "key"), value) ? value.toArray() : null;
  }

  /**
   * Reads as {@link Session#get} does. The value is valid until the next call here or on the
   * session.
   */
  public boolean get(Bytes key, Bytes value) {
    return reads.get(key, value);
  }

  /** Returns the values in the order of their keys, with null for each absent key. */
  public List<byte @Nullable []> multiGet(List<byte[]> keys) {
    return reads.multiGet(keys);
  }

  /** Reads as {@link Session#multiGet} does. */
  public void multiGet(Keys keys, Values values) {
    reads.multiGet(keys, values);
  }

  /** Opens a cursor, which is closed with the snapshot at the latest. */
  public Cursor cursor() {
    return reads.cursor(() -> {});
  }

  /** Opens a cursor over a range, which is closed with the snapshot at the latest. */
  public RangeCursor cursor(KeyRange range, Direction direction) {
    return reads.cursor(range, direction, () -> {});
  }

  /**
   * Frees the snapshot and its cursors. Closing it again, or after its session or store, does
   * nothing.
   */
  @Override
  public void close() {
    handle.close(session);
  }
}
