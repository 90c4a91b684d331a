package dev.kvbench.engine.rocksdb.internal;

import org.jspecify.annotations.Nullable;
import org.rocksdb.ReadOptions;
import org.rocksdb.Snapshot;

/**
 * The moment that reads see.
 *
 * @param snapshot null for the newest writes
 * @param forKeys the options for gets
 * @param forRows those for iterators without bounds
 */
record View(@Nullable Snapshot snapshot, ReadOptions forKeys, ReadOptions forRows) {
  static final View NEWEST = of(null);

  static View of(@Nullable Snapshot snapshot) {
    // Out of total order, a prefix_extractor lets a seek skip the tables that lack its prefix.
    return new View(
        snapshot,
        new ReadOptions().setSnapshot(snapshot),
        new ReadOptions().setSnapshot(snapshot).setTotalOrderSeek(true));
  }
}
