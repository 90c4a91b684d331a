package com.example;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.Page;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.function.BooleanSupplier;

/** One thread's calls. A batch must be atomic, so it takes alone the lock that all else shares. */
final class MemorySession implements EngineSession {
  private final ConcurrentNavigableMap<byte[], byte[]> rows;
  private final ReadWriteLock lock;
  private final BatchReader batch = new BatchReader();

  MemorySession(ConcurrentNavigableMap<byte[], byte[]> rows, ReadWriteLock lock) {
    this.rows = rows;
    this.lock = lock;
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    return under(
        lock.readLock(),
        () -> {
          byte[] found = rows.get(key.toArray());
          if (found != null) {
            value.wrap(found, 0, found.length);
          }
          return found != null;
        });
  }

  @Override
  public void put(Bytes key, Bytes value) {
    under(lock.readLock(), () -> apply(BatchReader.Kind.PUT, key, value));
  }

  @Override
  public void delete(Bytes key) {
    under(lock.readLock(), () -> apply(BatchReader.Kind.DELETE, key, key));
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    under(lock.readLock(), () -> apply(BatchReader.Kind.MERGE, key, operand));
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    under(
        lock.writeLock(),
        () -> {
          for (batch.wrap(packed, length); batch.next(); ) {
            apply(batch.kind(), batch.key(), batch.value());
          }
          return true;
        });
  }

  @Override
  public EngineCursor cursor() {
    return new Walk();
  }

  @Override
  public void close() {}

  private boolean apply(BatchReader.Kind kind, Bytes key, Bytes value) {
    switch (kind) {
      case PUT -> rows.put(key.toArray(), value.toArray());
      case DELETE -> rows.remove(key.toArray());
      case MERGE -> rows.merge(key.toArray(), value.toArray(), MemorySession::join);
    }
    return true;
  }

  private static byte[] join(byte[] head, byte[] tail) {
    byte[] joined = Arrays.copyOf(head, head.length + tail.length);
    System.arraycopy(tail, 0, joined, head.length, tail.length);
    return joined;
  }

  private static boolean under(Lock held, BooleanSupplier work) {
    held.lock();
    try {
      return work.getAsBoolean();
    } finally {
      held.unlock();
    }
  }

  private final class Walk implements EngineCursor {
    private Iterator<Map.Entry<byte[], byte[]>> rest = Collections.emptyIterator();

    @Override
    public boolean seek(Bytes from, int limit, Page page) {
      return under(
          lock.readLock(),
          () -> {
            rest = rows.tailMap(from.toArray()).entrySet().iterator();
            return fill(limit, page);
          });
    }

    @Override
    public boolean next(int limit, Page page) {
      return under(lock.readLock(), () -> fill(limit, page));
    }

    @Override
    public void close() {}

    private boolean fill(int limit, Page page) {
      while (page.rows() < limit && page.length() < Page.TARGET_BYTES && rest.hasNext()) {
        Map.Entry<byte[], byte[]> row = rest.next();
        page.add(Bytes.of(row.getKey()), Bytes.of(row.getValue()));
      }
      return rest.hasNext();
    }
  }
}
