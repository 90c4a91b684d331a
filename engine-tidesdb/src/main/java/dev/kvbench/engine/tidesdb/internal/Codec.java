package dev.kvbench.engine.tidesdb.internal;

/** {@code tidesdb_compression_algorithm_t}. */
enum Codec {
  NONE(0),
  SNAPPY(1),
  LZ4(2),
  ZSTD(3),
  LZ4_FAST(4);

  private final int id;

  Codec(int id) {
    this.id = id;
  }

  int id() {
    return id;
  }
}
