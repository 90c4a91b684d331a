package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.util.concurrent.locks.StampedLock;

/**
 * Gives merge to a plugin that has none. A merge reads and writes while it holds the store's lock
 * alone, and all other writes share that lock.
 */
final class MergingSession implements EngineSession, NativeLoop {
  private final PluginSession plugin;
  private final StampedLock lock;
  private final BatchReader batch = new BatchReader();
  private final Bytes old = new Bytes();
  private final Bytes keyCopy = new Bytes();
  private final Bytes merged = new Bytes();
  private final SharingTransaction transaction;
  private byte[] room = new byte[256];

  MergingSession(PluginSession plugin, StampedLock lock) {
    this.plugin = plugin;
    this.lock = lock;
    transaction = new SharingTransaction(plugin.transaction(), lock.asReadLock());
  }

  @Override
  public void put(Bytes key, Bytes value) {
    long stamp = lock.readLock();
    try {
      plugin.put(key, value);
    } finally {
      lock.unlock(stamp);
    }
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    return plugin.get(key, value);
  }

  @Override
  public void delete(Bytes key) {
    long stamp = lock.readLock();
    try {
      plugin.delete(key);
    } finally {
      lock.unlock(stamp);
    }
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    // The arguments may be views of the last value found, which the get below overwrites.
    int head = key.length();
    int tail = operand.length();
    room = Packed.grow(room, (long) head + tail);
    System.arraycopy(key.array(), key.offset(), room, 0, head);
    System.arraycopy(operand.array(), operand.offset(), room, head, tail);
    long stamp = lock.writeLock();
    try {
      int middle = plugin.get(keyCopy.wrap(room, 0, head), old) ? old.length() : 0;
      room = Packed.grow(room, (long) head + middle + tail);
      System.arraycopy(room, head, room, head + middle, tail);
      System.arraycopy(old.array(), old.offset(), room, head, middle);
      plugin.put(keyCopy, merged.wrap(room, head, middle + tail));
    } finally {
      lock.unlock(stamp);
    }
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    boolean merges = batch.wrap(packed, length).hasMerges();
    long stamp = merges ? lock.writeLock() : lock.readLock();
    try {
      if (merges) {
        MergeResolution.write(plugin, batch);
      } else {
        plugin.writeChecked(packed, length);
      }
    } finally {
      lock.unlock(stamp);
    }
  }

  @Override
  public EngineCursor cursor() {
    return plugin.cursor();
  }

  @Override
  public EngineRangeCursor rangeCursor() {
    return plugin.rangeCursor();
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    plugin.multiGet(keys, length, count, values);
  }

  @Override
  public void deleteRange(Bytes from, Bytes to) {
    long stamp = lock.readLock();
    try {
      plugin.deleteRange(from, to);
    } finally {
      lock.unlock(stamp);
    }
  }

  @Override
  public EngineReader openSnapshot() {
    return plugin.openSnapshot();
  }

  @Override
  public EngineTransaction beginTransaction() {
    return transaction.begin();
  }

  @Override
  public boolean offers(Work work) {
    return plugin.offers(work);
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    return plugin.runNatively(work, first, count, keys);
  }

  @Override
  public void close() {
    plugin.close();
  }
}
