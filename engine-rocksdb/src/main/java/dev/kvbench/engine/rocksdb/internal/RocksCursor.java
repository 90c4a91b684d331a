package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.spi.EngineCursor;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;

/** An iterator, however its rows are read. */
abstract class RocksCursor implements EngineCursor {
  final RocksIterator iterator;

  RocksCursor(RocksIterator iterator) {
    this.iterator = iterator;
  }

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
