package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.Page;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;

/** An iterator, however its rows are read. */
abstract class RocksCursor implements EngineCursor {
  final RocksIterator iterator;
  boolean backwards;

  RocksCursor(RocksIterator iterator) {
    this.iterator = iterator;
  }

  /** Reads from one end of the iterator's bounds. Later rows follow in the same direction. */
  final boolean start(boolean downwards, int limit, Page page) {
    backwards = downwards;
    return start(limit, page);
  }

  abstract boolean start(int limit, Page page);

  /** An iterator that failed looks like one at the end until it is asked. */
  final void confirmEnd() {
    try {
      iterator.status();
    } catch (RocksDBException e) {
      throw RocksStore.failure("read rows", e);
    }
  }

  @Override
  public final void close() {
    iterator.close();
  }
}
