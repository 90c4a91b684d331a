/** RocksDB through rocksdbjni, with the optional glue in {@code src/native/rocksdb}. */
@NullMarked
package dev.kvbench.engine.rocksdb.internal;

import org.jspecify.annotations.NullMarked;
