package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An open key-value store. It is thread-safe, and its errors are unchecked: {@link KvException}
 * when the engine fails, {@link IllegalArgumentException} or {@link NullPointerException} for a bad
 * argument, and {@link IllegalStateException} after close. Keys have at least one byte and sort as
 * unsigned bytes; values may be empty. An interrupt cancels no call, and stays set.
 *
 * <pre>{@code
 * try (KvStore store = KvStore.open("tidesdb", Path.of("data"))) {
 *   store.put(key, value);
 *   byte[] found = store.get(key);
 * }
 * }</pre>
 */
public final class KvStore implements AutoCloseable {
  private final OpenStore store;

  private KvStore(OpenStore store) {
    this.store = store;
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
    requireNonNull(options, "the options are null");
    return new KvStore(
        Interrupts.deferred(() -> OpenStore.open(Terms.agree(found, options), directory)));
  }

  /** Stores a value. */
  public void put(byte[] key, byte[] value) {
    lend(session -> session.put(Arguments.view(key, "key"), Arguments.view(value, "value")));
  }

  /** Returns a key's value, or null when it is absent. */
  public byte @Nullable [] get(byte[] key) {
    Session session = store.borrow();
    try {
      Bytes value = new Bytes();
      return session.get(Arguments.view(key, "key"), value) ? value.toArray() : null;
    } finally {
      store.giveBack(session);
    }
  }

  /**
   * Returns the values in the order of their keys, with null for each absent key. A write at the
   * same time may show in some and not in others. A {@link Snapshot} reads them at one moment.
   */
  public List<byte @Nullable []> multiGet(List<byte[]> keys) {
    Session session = store.borrow();
    try {
      return session.reads().multiGet(keys);
    } finally {
      store.giveBack(session);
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

  /**
   * Removes the keys of a range atomically. Where that is {@linkplain #support emulated}, a key
   * that is written meanwhile may stay, and more than 16 MiB of keys go in several steps.
   */
  public void deleteRange(KeyRange range) {
    lend(session -> session.deleteRange(range));
  }

  /**
   * Runs {@code body} as a serializable transaction: it reads one state of the store, and its
   * writes take effect together, as if no other transaction or write had run meanwhile. On a
   * conflict the body runs again, so it should do nothing that cannot be repeated. If it throws,
   * nothing is written and the exception is passed on.
   *
   * <pre>{@code
   * store.transact(tx -> tx.put(key, next(tx.get(key))));
   * }</pre>
   *
   * <p>Some engines make other writers wait while a body runs, so it must not wait for them.
   *
   * @throws IllegalStateException if the body writes to this store other than through its {@link
   *     Transaction}, starts another transaction on it or closes it
   * @throws KvException if the engine fails, or after a minute of nothing but conflicts
   */
  public void transact(Consumer<Transaction> body) {
    lend(session -> session.transact(body));
  }

  /** Opens a cursor, which holds engine resources until it or the store is closed. */
  public Cursor cursor() {
    return lendUntilClosed((session, afterClose) -> session.reads().cursor(afterClose));
  }

  /**
   * Opens such a cursor over a range.
   *
   * @throws UnsupportedException if the engine cannot go backwards
   */
  public RangeCursor cursor(KeyRange range, Direction direction) {
    return lendUntilClosed(
        (session, afterClose) -> session.reads().cursor(range, direction, afterClose));
  }

  /**
   * Takes a snapshot, which holds engine resources until it or the store is closed.
   *
   * @throws UnsupportedException if the engine cannot keep a view of one moment
   */
  public Snapshot snapshot() {
    return lendUntilClosed(Session::snapshot);
  }

  /**
   * Writes a copy that opens as a store of the same engine. It holds the rows of one moment during
   * this call, and is on disk when the call returns. Other threads may go on using this store.
   *
   * @param directory one that is empty or does not exist, outside this store's
   * @throws KvException if the directory is unsuitable, or the copy fails
   */
  public void backup(Path directory) {
    store.backup(requireNonNull(directory, "the directory is null"));
  }

  /** Says whether this store has an ability from its engine, by emulation or not at all. */
  public Support support(Ability ability) {
    return store.terms().abilities().of(ability);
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
    return store.session();
  }

  /** Writes the memtable to the engine's files. It does not change the durability class. */
  public void flush() {
    store.maintain("KvStore.flush", EngineStore::flush);
  }

  /**
   * Flushes, then compacts the whole key range.
   *
   * @throws UnsupportedException without {@link Capability#COMPACT}
   */
  public void compact() {
    if (!info().has(Capability.COMPACT)) {
      throw new UnsupportedException("this engine has no manual compaction");
    }
    store.maintain("KvStore.compact", EngineStore::compact);
  }

  /** Flushes, then waits until no compaction is running or due. */
  public void settle() {
    store.maintain("KvStore.settle", EngineStore::settle);
  }

  /**
   * {@linkplain #settle() Settles}, and returns the time from this call to the last work seen. That
   * leaves out the wait by which the engine makes sure that no more work starts. The time means
   * nothing if another thread settles at once.
   */
  public Duration timeSettling() {
    store.writers().checkOutsideTransaction("settle");
    store.recording().leaveOut("KvStore.settle");
    return store.call(
        engine -> {
          long start = System.nanoTime();
          engine.settle();
          Duration work =
              Duration.ofNanos(System.nanoTime() - start).minus(engine.idleAtEndOfSettle());
          return work.isNegative() ? Duration.ZERO : work;
        });
  }

  /** Returns the engine's version and abilities. */
  public EngineInfo info() {
    return store.terms().info();
  }

  /** Returns the settings in force, common ones and the engine's own. */
  public Map<String, String> settings() {
    return store.call(engine -> store.terms().inForce(engine.settings()));
  }

  /** Returns the common settings that the engine does not meet exactly. */
  public List<Deviation> deviations() {
    return store.terms().deviations();
  }

  /**
   * Returns the engine's counters since open, such as {@code stallMicros} and {@code cacheHits}.
   */
  public Map<String, Long> statistics() {
    return store.call(engine -> Collections.unmodifiableMap(new TreeMap<>(engine.statistics())));
  }

  /**
   * Waits for the calls in progress, then closes all cursors, all sessions and the store. Closing
   * it again does nothing.
   */
  @Override
  public void close() {
    store.close();
  }

  private <T> T lendUntilClosed(BiFunction<Session, Runnable, T> opening) {
    Session session = store.borrow();
    try {
      return opening.apply(session, () -> store.giveBack(session));
    } catch (RuntimeException e) {
      store.giveBack(session);
      throw e;
    }
  }

  private void lend(Consumer<Session> call) {
    Session session = store.borrow();
    try {
      call.accept(session);
    } finally {
      store.giveBack(session);
    }
  }
}
