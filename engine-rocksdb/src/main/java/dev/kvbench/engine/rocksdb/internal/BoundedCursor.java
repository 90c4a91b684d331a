package dev.kvbench.engine.rocksdb.internal;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.Page;
import dev.kvbench.engine.rocksdb.internal.Bounds.Kind;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ReadOptions;
import org.rocksdb.Snapshot;

/**
 * Reads ranges within RocksDB's own iterator bounds, which spare it the tombstones and tables
 * beyond them. It makes an iterator for each kind of range that it meets, all on one snapshot.
 */
final class BoundedCursor implements EngineRangeCursor {
  private final RocksSession session;
  private final @Nullable Snapshot snapshot;
  private final boolean ownsSnapshot;
  private final Map<Kind, RocksCursor> cursors = new EnumMap<>(Kind.class);
  private Bounds bounds;
  private @Nullable RocksCursor current;

  BoundedCursor(RocksSession session, @Nullable Snapshot snapshot, boolean ownsSnapshot) {
    this.session = session;
    this.snapshot = snapshot;
    this.ownsSnapshot = ownsSnapshot;
    this.bounds = session.borrowBounds();
  }

  @Override
  public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
    int longest = Math.max(from.length(), to.length());
    if (longest > bounds.room()) {
      Bounds larger = new Bounds(2 * longest);
      releaseBounds();
      bounds = larger;
    }
    bounds.set(from, to);
    Kind kind = Bounds.kind(to, session.database.hasPrefixFilters());
    RocksCursor cursor = cursors.get(kind);
    if (cursor == null) {
      try (ReadOptions options = bounds.options(kind, snapshot)) {
        cursor = session.cursor(options);
      }
      cursors.put(kind, cursor);
    }
    current = cursor;
    return cursor.start(backwards, limit, page);
  }

  @Override
  public boolean next(int limit, Page page) {
    return requireNonNull(current).next(limit, page);
  }

  @Override
  public void close() {
    releaseBounds();
    if (ownsSnapshot) {
      session.db.releaseSnapshot(snapshot);
    }
  }

  private void releaseBounds() {
    cursors.values().forEach(RocksCursor::close);
    cursors.clear();
    session.giveBack(bounds);
  }
}
