package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An open key-value store. It is thread-safe, and its errors are unchecked: {@link KvException}
 * when the engine fails, {@link IllegalArgumentException} or {@link NullPointerException} for a bad
 * argument, and {@link IllegalStateException} after close. Keys have at least one byte and sort as
 * unsigned bytes; values may be empty.
 *
 * <pre>{@code
 * try (KvStore store = KvStore.open("tidesdb", Path.of("data"))) {
 *   store.put(key, value);
 *   byte[] found = store.get(key);
 * }
 * }</pre>
 */
public final class KvStore implements AutoCloseable {
  private static final String CLOSED = "the store is closed";
  private static final int MOST_IDLE_SESSIONS = 64;

  private final EngineStore engine;
  private final EngineInfo info;
  private final List<Deviation> deviations;
  private final DirectoryLock directory;
  private final ReadWriteLock lifetime = new ReentrantReadWriteLock();
  private final Set<Session> sessions = ConcurrentHashMap.newKeySet();

  /** Lent per call, not kept per thread, so that short-lived threads leave nothing behind. */
  private final Queue<Session> idle = new ArrayBlockingQueue<>(MOST_IDLE_SESSIONS);

  private boolean closed;

  private KvStore(
      EngineStore engine, EngineInfo info, List<Deviation> deviations, DirectoryLock directory) {
    this.engine = engine;
    this.info = info;
    this.deviations = deviations;
    this.directory = directory;
  }

  /** Opens or creates a store with the {@linkplain StoreOptions#defaults() default options}. */
  public static KvStore open(String engine, Path directory) {
    return open(engine, directory, StoreOptions.defaults());
  }

  /**
   * Opens or creates a store.
   *
   * @throws IllegalArgumentException if the engine or one of its options is unknown
   * @throws UnsupportedException if the engine cannot honour a required setting
   * @throws KvException if the directory is a file, is open already or holds another engine's store
   */
  public static KvStore open(String engine, Path directory, StoreOptions options) {
    requireNonNull(directory, "the directory is null");
    Engine found = Engines.find(engine);
    EngineInfo info = Engines.describe(found, requireNonNull(options, "the options are null"));
    List<Deviation> deviations = List.copyOf(found.deviations(options));
    for (Deviation deviation : deviations) {
      String setting = deviation.setting();
      if (deviation.substitute() != null && options.requires(setting)) {
        throw new UnsupportedException(
            found.name()
                + " cannot honour "
                + setting
                + "="
                + options.common().get(setting)
                + ": "
                + deviation.reason());
      }
    }
    DirectoryLock lock = DirectoryLock.acquire(directory);
    try {
      EngineStore opened = lock.claim(found.name(), () -> found.open(lock.directory(), options));
      return new KvStore(opened, info, deviations, lock);
    } catch (RuntimeException | Error e) {
      lock.release();
      throw e;
    }
  }

  /** Stores a value. */
  public void put(byte[] key, byte[] value) {
    lend(session -> session.put(Arguments.view(key, "key"), Arguments.view(value, "value")));
  }

  /** Returns a key's value, or null when it is absent. */
  public byte @Nullable [] get(byte[] key) {
    Session session = borrow();
    try {
      Bytes value = new Bytes();
      return session.get(Arguments.view(key, "key"), value) ? value.toArray() : null;
    } finally {
      giveBack(session);
    }
  }

  /** Removes a key, present or not. */
  public void delete(byte[] key) {
    lend(session -> session.delete(Arguments.view(key, "key")));
  }

  /**
   * Appends {@code operand} to a key's value atomically; an absent key counts as empty. Without
   * {@link Capability#NATIVE_MERGE} this is a read-modify-write.
   */
  public void merge(byte[] key, byte[] operand) {
    lend(session -> session.merge(Arguments.view(key, "key"), Arguments.view(operand, "operand")));
  }

  /** Applies a batch atomically. */
  public void write(Batch batch) {
    lend(session -> session.write(batch));
  }

  /** Opens a cursor, which holds engine resources until it or the store is closed. */
  public Cursor cursor() {
    Session session = borrow();
    try {
      return session.cursor(() -> giveBack(session));
    } catch (RuntimeException e) {
      giveBack(session);
      throw e;
    }
  }

  /**
   * Passes on up to {@code limit} rows in order, from the first key at or after {@code from}.
   *
   * @return the number of rows
   */
  public long scan(byte[] from, long limit, BiConsumer<byte[], byte[]> keyAndValue) {
    if (limit < 0) {
      throw new IllegalArgumentException("the limit is negative: " + limit);
    }
    Bytes start = Arguments.view(from, "key");
    Rows rows = new Rows();
    long count = 0;
    try (Cursor cursor = cursor()) {
      while (count < limit) {
        int wanted = (int) Math.min(limit - count, Integer.MAX_VALUE);
        if ((count == 0 ? cursor.seek(start, wanted, rows) : cursor.next(wanted, rows)) == 0) {
          break;
        }
        for (; rows.next(); count++) {
          keyAndValue.accept(rows.key().toArray(), rows.value().toArray());
        }
      }
    }
    return count;
  }

  /** Opens the allocation-free path for one thread. */
  public Session session() {
    return whileOpen(
        () -> {
          Session session = new Session(engine.session(), info, sessions::remove);
          sessions.add(session);
          return session;
        });
  }

  /** Writes the memtable to the engine's files. It does not change the durability class. */
  public void flush() {
    maintain(engine::flush);
  }

  /**
   * Flushes, then compacts the whole key range.
   *
   * @throws UnsupportedException without {@link Capability#COMPACT}
   */
  public void compact() {
    if (!info.has(Capability.COMPACT)) {
      throw new UnsupportedException("this engine has no manual compaction");
    }
    maintain(engine::compact);
  }

  /** Flushes, then waits until no compaction is running or due. */
  public void settle() {
    maintain(engine::settle);
  }

  /**
   * {@linkplain #settle() Settles}, and returns the time from this call to the last work seen. That
   * leaves out the wait by which the engine makes sure that no more work starts. The time means
   * nothing if another thread settles at once.
   */
  public Duration timeSettling() {
    return whileOpen(
        () -> {
          long start = System.nanoTime();
          engine.settle();
          Duration work =
              Duration.ofNanos(System.nanoTime() - start).minus(engine.idleAtEndOfSettle());
          return work.isNegative() ? Duration.ZERO : work;
        });
  }

  /** Returns the engine's version and abilities. */
  public EngineInfo info() {
    return info;
  }

  /** Returns the settings in force, common ones and the engine's own. */
  public Map<String, String> settings() {
    return whileOpen(() -> Collections.unmodifiableMap(new LinkedHashMap<>(engine.settings())));
  }

  /** Returns the common settings that the engine does not meet exactly. */
  public List<Deviation> deviations() {
    return deviations;
  }

  /**
   * Returns the engine's counters since open, such as {@code stallMicros} and {@code cacheHits}.
   */
  public Map<String, Long> statistics() {
    return whileOpen(() -> Collections.unmodifiableMap(new TreeMap<>(engine.statistics())));
  }

  /**
   * Waits for the calls in progress, then closes all cursors, all sessions and the store.
   *
   * @throws IllegalStateException if the store is already closed
   */
  @Override
  public void close() {
    lifetime.writeLock().lock();
    try {
      if (closed) {
        throw new IllegalStateException("the store is already closed");
      }
      closed = true;
      try {
        sessions.forEach(session -> session.shut(CLOSED));
        sessions.clear();
        engine.close();
      } finally {
        directory.release();
      }
    } finally {
      lifetime.writeLock().unlock();
    }
  }

  private void lend(Consumer<Session> call) {
    Session session = borrow();
    try {
      call.accept(session);
    } finally {
      giveBack(session);
    }
  }

  private Session borrow() {
    Session session = idle.poll();
    return session != null ? session : session();
  }

  private void giveBack(Session session) {
    if (session.bulky() || !idle.offer(session)) {
      session.close();
    }
  }

  private void maintain(Runnable call) {
    whileOpen(
        () -> {
          call.run();
          return true;
        });
  }

  private <T> T whileOpen(Supplier<T> call) {
    lifetime.readLock().lock();
    try {
      if (closed) {
        throw new IllegalStateException(CLOSED);
      }
      return call.get();
    } finally {
      lifetime.readLock().unlock();
    }
  }
}
