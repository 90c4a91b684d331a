package dev.kvbench.api;

/**
 * A cursor that keeps to a range of keys, forwards or backwards. {@code next} starts at the range's
 * first key in that direction. Going backwards, {@code seek} moves to the last key at or before the
 * one given. A seek to an empty key starts over.
 */
public final class RangeCursor extends Cursor {
  private final Session session;
  private final RangeWalk walk;
  private final Handle handle;

  RangeCursor(Session session, RangeWalk walk, Handle handle) {
    super(session, walk, handle);
    this.session = session;
    this.walk = walk;
    this.handle = handle;
  }

  /**
   * Starts over on a copy of another range, without allocating, and returns this cursor. It goes on
   * seeing the store as it did before.
   *
   * @throws UnsupportedException if the engine cannot go backwards
   */
  public RangeCursor over(KeyRange range, Direction direction) {
    session.check(range, direction);
    handle.enter(session.gate());
    try {
      rewind();
      walk.over(range, direction);
      return this;
    } finally {
      session.gate().leave();
    }
  }
}
