package dev.kvbench.engine.rocksdb.internal;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The functions of {@code src/native/rocksdb}, which describes them. Handles are rocksdbjni's. */
final class Glue {
  private Glue() {}

  static native boolean bind(long anyBatch);

  static native byte @Nullable [] useClockCache(long options, long bytes, byte[] tableOptions);

  static native void countOnly(long options);

  static native byte @Nullable [] write(long db, long writeOptions, byte[] packed, int size);

  static native long openExchange();

  static native ByteBuffer viewExchange(long exchange);

  static native void closeExchange(long exchange);

  static native long get(long db, long exchange, int keySize);

  static native long read(
      long iterator, long exchange, int move, int limit, byte[] page, int at, int end);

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
