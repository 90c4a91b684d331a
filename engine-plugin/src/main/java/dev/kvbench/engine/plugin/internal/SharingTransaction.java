package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineTransaction;
import java.util.concurrent.locks.Lock;

/**
 * A transaction that keeps {@linkplain MergingSession emulated merges} out. It does so from its
 * beginning, since a merge that waited for the plugin's own locks would block its commit for ever.
 */
record SharingTransaction(PluginTransaction plugin, Lock shared) implements EngineTransaction {
  EngineTransaction begin() {
    shared.lock();
    try {
      plugin.begin();
      return this;
    } catch (RuntimeException | Error e) {
      shared.unlock();
      throw e;
    }
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    return plugin.get(key, value);
  }

  @Override
  public void put(Bytes key, Bytes value) {
    plugin.put(key, value);
  }

  @Override
  public void delete(Bytes key) {
    plugin.delete(key);
  }

  @Override
  public boolean commit() {
    try {
      return plugin.commit();
    } finally {
      shared.unlock();
    }
  }

  @Override
  public void rollback() {
    try {
      plugin.rollback();
    } finally {
      shared.unlock();
    }
  }
}
