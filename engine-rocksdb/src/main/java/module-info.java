/** The engine {@code rocksdb}. */
module dev.kvbench.engine.rocksdb {
  requires static org.jspecify;
  requires transitive dev.kvbench.api;
  requires rocksdbjni;

  provides dev.kvbench.api.spi.Engine with
      dev.kvbench.engine.rocksdb.internal.RocksEngine;
}
