package dev.kvbench.api;

import dev.kvbench.api.internal.Tap;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;

/** An engine's store from open to close, with its directory and its sessions. */
final class OpenStore {
  private static final String CLOSED = "the store is closed";
  private static final int MOST_IDLE_SESSIONS = 64;

  private final Terms terms;
  private final EngineStore engine;
  private final DirectoryLock directory;
  private final Tap.Recording recording;
  private final FirstFailure firstFailure = new FirstFailure();
  private final ReadWriteLock lifetime = new ReentrantReadWriteLock();
  private final Set<Session> sessions = ConcurrentHashMap.newKeySet();

  /** Lent per call, not kept per thread, so that short-lived threads leave nothing behind. */
  private final Queue<Session> idle = new ArrayBlockingQueue<>(MOST_IDLE_SESSIONS);

  private final Writers writers;
  private volatile boolean closing;
  private boolean closed;

  private OpenStore(Terms terms, EngineStore engine, DirectoryLock directory) {
    this.terms = terms;
    this.engine = engine;
    this.directory = directory;
    this.recording =
        Tap.start(terms.options().recording(), terms.engine(), engine, directory.directory());
    Abilities abilities = terms.abilities();
    this.writers =
        new Writers(
            sessions, abilities.lacks(Ability.TRANSACTION) || abilities.backupStopsWrites());
  }

  static OpenStore open(Terms terms, Path directory) {
    DirectoryLock lock = DirectoryLock.acquire(directory);
    try {
      EngineStore opened =
          lock.claim(
              terms.engine().name(), () -> terms.engine().open(lock.directory(), terms.options()));
      return new OpenStore(terms, opened, lock);
    } catch (RuntimeException | Error e) {
      lock.release();
      throw e;
    }
  }

  Terms terms() {
    return terms;
  }

  Tap.Recording recording() {
    return recording;
  }

  Writers writers() {
    return writers;
  }

  KvException explain(KvException failure) {
    return firstFailure.explain(failure);
  }

  Session session() {
    return call(
        store -> {
          Session session = new Session(store.session(), this);
          sessions.add(session);
          return session;
        });
  }

  void forget(Session session) {
    sessions.remove(session);
  }

  Session borrow() {
    Session session = idle.poll();
    return session != null ? session : session();
  }

  void giveBack(Session session) {
    if (session.bulky() || !idle.offer(session)) {
      session.close();
    }
  }

  void backup(Path target) {
    boolean own = terms.abilities().require(Ability.BACKUP);
    writers.checkOutsideTransaction("back up");
    recording.leaveOut("KvStore.backup");
    whileOpen(
        store -> {
          BackupFolder.fill(
              target,
              directory.directory(),
              terms.engine().name(),
              own ? store::backup : this::copyRows);
          return true;
        });
  }

  private void copyRows(Path target) {
    if (!terms.abilities().backupStopsWrites()) {
      RowCopy.run(terms, engine, target);
      return;
    }
    writers.engage();
    writers.enter(true);
    try {
      RowCopy.run(terms, engine, target);
    } finally {
      writers.leave(true);
    }
  }

  void maintain(String name, Consumer<EngineStore> work) {
    writers.checkOutsideTransaction("flush, compact or settle");
    recording.leaveOut(name);
    call(
        store -> {
          work.accept(store);
          return true;
        });
  }

  /** Calls the engine, which stays open meanwhile. */
  <T> T call(Function<EngineStore, T> work) {
    try {
      return whileOpen(work);
    } catch (KvException e) {
      throw explain(e);
    }
  }

  /** As {@link #call}, for work whose failure says nothing about the store's health. */
  private <T> T whileOpen(Function<EngineStore, T> work) {
    // Never wait for a close, which may itself be waiting for this thread's session.
    if (closing || !lifetime.readLock().tryLock()) {
      throw new IllegalStateException(CLOSED);
    }
    try {
      if (closed) {
        throw new IllegalStateException(CLOSED);
      }
      return Interrupts.deferred(() -> work.apply(engine));
    } finally {
      lifetime.readLock().unlock();
    }
  }

  void close() {
    writers.checkOutsideTransaction("close the store");
    closing = true;
    lifetime.writeLock().lock();
    try {
      if (!closed) {
        closed = true;
        Interrupts.deferred(this::free);
      }
    } finally {
      lifetime.writeLock().unlock();
    }
  }

  private boolean free() {
    try {
      sessions.forEach(session -> session.shut(CLOSED));
      sessions.clear();
      engine.close();
      return true;
    } catch (KvException e) {
      throw explain(e);
    } finally {
      recording.close();
      directory.release();
    }
  }
}
