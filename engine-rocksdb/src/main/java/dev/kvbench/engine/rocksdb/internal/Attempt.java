package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.spi.EngineTransaction;

/**
 * RocksDB's optimistic transaction, reused for one attempt after another. It reads from a snapshot
 * with GetForUpdate, so its commit checks the keys read as well as those written.
 */
interface Attempt extends EngineTransaction {
  void begin();

  void close();
}
