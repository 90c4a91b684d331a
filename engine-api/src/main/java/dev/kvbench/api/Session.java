package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The fast way into a store: one thread at a time, and no allocation per operation. Get one from
 * {@link KvStore#session()}. Using it from two threads at once, or after it or its store is closed,
 * is an {@link IllegalStateException}.
 */
public final class Session implements AutoCloseable {
  private static final int BULKY_BYTES = 1 << 20;

  private final EngineSession engine;
  private final OpenStore store;
  private final int maxKeyBytes;
  private final int maxValueBytes;
  private final Gate gate = new Gate();
  private final List<Handle> handles = new ArrayList<>();
  private final Abilities abilities;
  private final WriteGate writeGate;
  private final Reads reads;
  private final Transaction transaction = new Transaction(this);
  private final Retries retries = new Retries(System::nanoTime);
  private @Nullable BufferedTransaction buffered;
  private boolean bulky;

  Session(EngineSession engine, OpenStore store) {
    this.engine =
        store.recording().around(EmulatedSession.over(engine, store.terms(), this::carried));
    this.store = store;
    EngineInfo info = store.terms().info();
    this.maxKeyBytes = info.maxKeyBytes();
    this.maxValueBytes = info.maxValueBytes();
    this.abilities = store.terms().abilities();
    this.writeGate = new WriteGate(gate, store.writers());
    this.reads = new Reads(this, this.engine, abilities, null);
  }

  /** Stores a value, which may be empty. */
  public void put(Bytes key, Bytes value) {
    checkKey(key);
    checkValue(value);
    boolean guarded = writeGate.enter();
    try {
      engine.put(key, value);
    } catch (KvException e) {
      throw explain(e);
    } finally {
      writeGate.leave(guarded);
    }
  }

  /**
   * Returns whether the key is present, and if so points {@code value} at its bytes, which stay
   * valid until this session's next call.
   */
  public boolean get(Bytes key, Bytes value) {
    return reads.get(key, value);
  }

  /**
   * Fills {@code values} with the answer for each key. Each is as a get's would be, so a write at
   * the same time may show in some and not in others. A {@link Snapshot} reads them at one moment.
   */
  public void multiGet(Keys keys, Values values) {
    reads.multiGet(keys, values);
  }

  /** Removes a key, present or not. */
  public void delete(Bytes key) {
    checkKey(key);
    boolean guarded = writeGate.enter();
    try {
      engine.delete(key);
    } catch (KvException e) {
      throw explain(e);
    } finally {
      writeGate.leave(guarded);
    }
  }

  /** Appends to a key's value, as {@link KvStore#merge} does. */
  public void merge(Bytes key, Bytes operand) {
    checkKey(key);
    checkValue(operand);
    boolean guarded = writeGate.enter();
    try {
      engine.merge(key, operand);
    } catch (KvException e) {
      throw explain(e);
    } finally {
      writeGate.leave(guarded);
    }
  }

  /** Applies a batch atomically, and leaves it as it is. */
  public void write(Batch batch) {
    Arguments.checkLength(
        "key", requireNonNull(batch, "the batch is null").longestKey(), maxKeyBytes);
    Arguments.checkLength("value", batch.longestValue(), maxValueBytes);
    boolean guarded = writeGate.enter();
    try {
      if (batch.size() > 0) {
        carried(batch.packedLength());
        engine.write(batch.packed(), batch.packedLength(), batch.size());
      }
    } catch (KvException e) {
      throw explain(e);
    } finally {
      writeGate.leave(guarded);
    }
  }

  /** Removes the keys of a range, as {@link KvStore#deleteRange} does. */
  public void deleteRange(KeyRange range) {
    checkBounds(range);
    abilities.require(Ability.DELETE_RANGE);
    boolean guarded = writeGate.enter();
    try {
      if (Bound.before(range.from(), range.to())) {
        engine.deleteRange(range.from(), range.to());
      }
    } catch (KvException e) {
      throw explain(e);
    } finally {
      writeGate.leave(guarded);
    }
  }

  /** Opens a cursor for this session's thread. It is closed with the session at the latest. */
  public Cursor cursor() {
    return reads.cursor(() -> {});
  }

  /**
   * Opens such a cursor over a range.
   *
   * @throws UnsupportedException if the engine cannot go backwards
   */
  public RangeCursor cursor(KeyRange range, Direction direction) {
    return reads.cursor(range, direction, () -> {});
  }

  /**
   * Takes a snapshot for this session's thread. It is closed with the session at the latest.
   *
   * @throws UnsupportedException if the engine cannot keep a view of one moment
   */
  public Snapshot snapshot() {
    return snapshot(() -> {});
  }

  Snapshot snapshot(Runnable afterClose) {
    abilities.require(Ability.SNAPSHOT);
    return reads.inside(
        () -> {
          EngineReader reader = engine.openSnapshot();
          Handle handle = hold(new Handle("snapshot", null, reader::close, afterClose));
          return new Snapshot(this, new Reads(this, reader, abilities, handle), handle);
        });
  }

  /**
   * Runs a transaction, as {@link KvStore#transact} does. The body cannot use this session, its
   * cursors or its snapshots. Nothing is allocated if the caller reuses the body.
   */
  public void transact(Consumer<Transaction> body) {
    requireNonNull(body, "the transaction's body is null");
    boolean own = abilities.require(Ability.TRANSACTION);
    for (int earlier = 0; !attempt(own, body); earlier++) {
      retries.conflicted(earlier);
    }
    retries.committed();
  }

  /** Returns what became of this session's transactions so far. */
  public TransactionCounts transactionCounts() {
    return retries.counts();
  }

  /**
   * Frees the session, its cursors and its snapshots. Closing it again, or after its store, does
   * nothing.
   */
  @Override
  public void close() {
    gate.checkNotHeldByCaller();
    try {
      shut("the session is closed");
    } finally {
      store.forget(this);
    }
  }

  void shut(String reason) {
    gate.shut(
        reason,
        () -> {
          while (!handles.isEmpty()) {
            handles.remove(handles.size() - 1).free();
          }
          engine.close();
        });
  }

  private boolean attempt(boolean own, Consumer<Transaction> body) {
    writeGate.enterTransaction(!own);
    try {
      return transaction.run(begin(own), body);
    } finally {
      writeGate.leaveTransaction(!own);
    }
  }

  private EngineTransaction begin(boolean own) {
    if (own) {
      try {
        return engine.beginTransaction();
      } catch (KvException e) {
        throw explain(e);
      }
    }
    if (buffered == null) {
      buffered = new BufferedTransaction(this, engine);
    }
    return buffered;
  }

  Handle hold(Handle handle) {
    handles.add(handle);
    return handle;
  }

  /** Frees the handle, after those that came from it and so stand later in the list. */
  void free(Handle handle) {
    if (gate.enterWhenIdle()) {
      try {
        for (int i = handles.size() - 1; i >= 0; i--) {
          if (handles.get(i).goesWith(handle)) {
            handles.remove(i).free();
          }
        }
      } finally {
        gate.leave();
      }
    }
  }

  Reads reads() {
    return reads;
  }

  void carried(int bytes) {
    if (bytes > BULKY_BYTES) {
      bulky = true;
    }
  }

  /** Whether the engine's buffers for this session have grown too large to keep unused. */
  boolean bulky() {
    return bulky;
  }

  KvException explain(KvException failure) {
    return store.explain(failure);
  }

  Gate gate() {
    return gate;
  }

  WriteGate writeGate() {
    return writeGate;
  }

  int maxKeyBytes() {
    return maxKeyBytes;
  }

  void check(KeyRange range, Direction direction) {
    checkBounds(range);
    boolean forward = requireNonNull(direction, "the direction is null") == Direction.FORWARD;
    abilities.require(forward ? Ability.BOUNDED_CURSOR : Ability.REVERSE_CURSOR);
  }

  private void checkBounds(KeyRange range) {
    requireNonNull(range, "the range is null");
    Arguments.checkLength(
        "bound", Math.max(range.from().length(), range.to().length()), maxKeyBytes);
  }

  void checkKey(Bytes key) {
    Arguments.checkKey(key);
    Arguments.checkLength("key", key.length(), maxKeyBytes);
  }

  void checkValue(Bytes value) {
    Arguments.checkLength(
        "value", requireNonNull(value, "the value is null").length(), maxValueBytes);
    carried(value.length());
  }
}
