package dev.kvbench.engine.rocksdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.KvException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The functions of {@code src/native/rocksdb}, which describes them. Handles are rocksdbjni's. */
final class Glue {
  private Glue() {}

  /** Returns the address that a function gave, which is 0 if it had no memory. */
  static long allocated(long address) {
    if (address == 0) {
      throw new OutOfMemoryError("no native memory for a session");
    }
    return address;
  }

  /** Returns what to throw for the text by which a function said that it failed. */
  static KvException failure(String action, byte[] error) {
    return new KvException("RocksDB cannot " + action + ": " + new String(error, UTF_8));
  }

  static native boolean bind(long anyBatch);

  static native boolean hasSerialCommits();

  static native byte @Nullable [] useClockCache(long options, long bytes, byte[] tableOptions);

  static native void countOnly(long options);

  static native byte @Nullable [] write(long db, long writeOptions, byte[] packed, int size);

  static native long openExchange();

  static native ByteBuffer viewExchange(long exchange);

  static native void closeExchange(long exchange);

  static native long get(long db, long readOptions, long exchange, int keySize);

  static native long read(
      long iterator,
      long exchange,
      int move,
      boolean backwards,
      int limit,
      byte[] page,
      int at,
      int end);

  static native long openAnswers();

  static native void closeAnswers(long answers);

  static native long multiGet(
      long db, long family, long readOptions, long answers, byte[] keys, int size, int count);

  static native byte @Nullable [] collect(long answers, byte @Nullable [] page, int at);

  static native byte @Nullable [] openSerial(long options, byte[] path, long[] handles);

  static native void closeSerial(long layer);

  static native long openAttempt(long layer, long writeOptions);

  static native void closeAttempt(long attempt);

  static native void begin(long attempt);

  static native long getForUpdate(long attempt, long answers, byte[] key, int at, int size);

  static native byte @Nullable [] stage(
      long attempt, byte[] key, int keyAt, int keySize, byte[] value, int valueAt, int valueSize);

  static native byte @Nullable [] commit(long attempt);

  static native void rollback(long attempt);

  static native boolean loop(
      long db,
      long family,
      long iterator,
      long batch,
      long writeOptions,
      int work,
      long first,
      long count,
      long keys);
}
