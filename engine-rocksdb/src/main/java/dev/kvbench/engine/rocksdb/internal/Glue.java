package dev.kvbench.engine.rocksdb.internal;

import org.jspecify.annotations.Nullable;

/** The functions of {@code src/native/rocksdb}, which describes them. Handles are rocksdbjni's. */
final class Glue {
  private Glue() {}

  static native boolean bind(byte[] library);

  static native void countOnly(long options);

  static native byte @Nullable [] write(long db, long writeOptions, byte[] packed, int size);

  static native long read(
      long iterator,
      byte @Nullable [] key,
      int keyAt,
      int keySize,
      int limit,
      byte[] page,
      int at,
      int end);

  static native boolean loop(
      long db,
      long iterator,
      long batch,
      long writeOptions,
      int work,
      long first,
      long count,
      long keys);
}
