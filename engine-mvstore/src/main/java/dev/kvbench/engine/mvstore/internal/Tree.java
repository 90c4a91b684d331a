package dev.kvbench.engine.mvstore.internal;

import dev.kvbench.api.Durability;
import dev.kvbench.api.KvException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.RootReference;
import org.h2.mvstore.type.ByteArrayDataType;
import org.jspecify.annotations.Nullable;

/**
 * A map with atomic batches, which MVStore does not have. Writers take turns, commits fall between
 * their turns, and readers of a tree that is half changed are given the root from before.
 */
final class Tree {
  /** The rows of one moment, whose pages stay in the file until it is released. */
  record View(RootReference<byte[], byte[]> root, MVStore.TxCounter version) {}

  private final MVStore store;
  private final MVMap<byte[], byte[]> map;
  private final Durability durability;
  private final int bufferBytes;
  private final Lock writing = new ReentrantLock();
  private final Lock saving = new ReentrantLock();

  /** Odd during a change. It is written only while {@link #writing} is held. */
  private volatile long changes;

  private volatile @Nullable RootReference<byte[], byte[]> beforeChange;

  /** The count of changes that is as durable as was asked. Guarded by {@link #saving}. */
  private long saved;

  Tree(MVStore store, Configuration configuration) {
    this.store = store;
    durability = configuration.durability();
    bufferBytes = configuration.bufferBytes();
    map =
        store.openMap(
            "kvbench",
            new MVMap.Builder<byte[], byte[]>()
                .keyType(ByteArrayDataType.INSTANCE)
                .valueType(ByteArrayDataType.INSTANCE));
  }

  static KvException failure(String work, MVStoreException e) {
    Throwable root = e;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    return new KvException(
        "MVStore cannot " + work + ": " + e.getMessage() + (root.equals(e) ? "" : ": " + root), e);
  }

  /** The version is registered first, so that it is no newer than the root. */
  View view() {
    MVStore.TxCounter version = store.registerVersionUsage();
    while (true) {
      long seen = changes;
      RootReference<byte[], byte[]> root = seen % 2 == 1 ? beforeChange : map.getRoot();
      if (root != null && seen == changes) {
        return new View(root, version);
      }
    }
  }

  void release(View view) {
    store.deregisterVersionUsage(view.version());
  }

  byte @Nullable [] get(View view, byte[] key) {
    try {
      return map.get(view.root().root, key);
    } catch (MVStoreException e) {
      throw failure("read", e);
    }
  }

  /** Makes a change atomically, and returns when it is as durable as was asked. */
  void write(Consumer<MVMap<byte[], byte[]>> change) {
    try {
      long count = apply(change);
      if (durability != Durability.BUFFERED) {
        save(count);
      }
    } catch (MVStoreException e) {
      throw failure("write", e);
    }
  }

  /** Does work that commits, while no writer is at work. Returns the count of changes. */
  long betweenWrites(Runnable work) {
    writing.lock();
    try {
      work.run();
      return changes;
    } finally {
      writing.unlock();
    }
  }

  /**
   * Writes the unsaved pages. No chunk is overwritten before the one that replaces it is synced.
   */
  void commit() {
    if (store.commit() >= 0 && durability == Durability.FSYNC) {
      store.sync();
    }
    // A store that has failed commits nothing, and says so only when asked.
    if (store.isClosed()) {
      throw new KvException(
          "MVStore has closed the store after a failure", store.getPanicException());
    }
  }

  private long apply(Consumer<MVMap<byte[], byte[]>> change) {
    writing.lock();
    try {
      long before = changes;
      if (before % 2 == 1) {
        throw new KvException("MVStore has closed the store after a failed write");
      }
      beforeChange = map.getRoot();
      changes = before + 1;
      try {
        change.accept(map);
      } catch (RuntimeException | Error e) {
        // Half a batch must not reach the file, and readers stay on the root from before it.
        store.closeImmediately();
        throw e;
      }
      changes = before + 2;
      beforeChange = null;
      if (store.getUnsavedMemory() >= bufferBytes) {
        commit();
      }
      return before + 2;
    } finally {
      writing.unlock();
    }
  }

  /** One commit serves all writers that are waiting for one. */
  private void save(long count) {
    saving.lock();
    try {
      if (saved < count) {
        saved = betweenWrites(this::commit);
      }
    } finally {
      saving.unlock();
    }
  }
}
