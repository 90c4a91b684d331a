package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Page;
import java.util.concurrent.locks.Lock;

/** A session whose plain writes wait for commits, as {@link CommitOrder} may ask. */
record GuardedSession(EngineSession session, Lock lock) implements EngineSession {
  @Override
  public void put(Bytes key, Bytes value) {
    lock.lock();
    try {
      session.put(key, value);
    } finally {
      lock.unlock();
    }
  }

  @Override
  public void delete(Bytes key) {
    lock.lock();
    try {
      session.delete(key);
    } finally {
      lock.unlock();
    }
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    lock.lock();
    try {
      session.merge(key, operand);
    } finally {
      lock.unlock();
    }
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    lock.lock();
    try {
      session.write(packed, length, count);
    } finally {
      lock.unlock();
    }
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    return session.get(key, value);
  }

  @Override
  public void multiGet(byte[] keys, int length, int count, Page values) {
    session.multiGet(keys, length, count, values);
  }

  @Override
  public EngineCursor cursor() {
    return session.cursor();
  }

  @Override
  public EngineRangeCursor rangeCursor() {
    return session.rangeCursor();
  }

  @Override
  public void deleteRange(Bytes from, Bytes to) {
    session.deleteRange(from, to);
  }

  @Override
  public EngineReader openSnapshot() {
    return session.openSnapshot();
  }

  @Override
  public EngineTransaction beginTransaction() {
    return session.beginTransaction();
  }

  @Override
  public void close() {
    session.close();
  }
}
