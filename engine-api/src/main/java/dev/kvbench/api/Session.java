package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import java.util.ArrayList;
import java.util.List;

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
  private final List<EngineCursor> cursors = new ArrayList<>();
  private boolean bulky;

  Session(EngineSession engine, OpenStore store) {
    this.engine = engine;
    this.store = store;
    EngineInfo info = store.terms().info();
    this.maxKeyBytes = info.maxKeyBytes();
    this.maxValueBytes = info.maxValueBytes();
  }

  /** Stores a value, which may be empty. */
  public void put(Bytes key, Bytes value) {
    checkKey(key);
    checkValue(value);
    gate.enter();
    try {
      engine.put(key, value);
    } catch (KvException e) {
      throw explain(e);
    } finally {
      gate.leave();
    }
  }

  /**
   * Returns whether the key is present, and if so points {@code value} at its bytes, which stay
   * valid until this session's next call.
   */
  public boolean get(Bytes key, Bytes value) {
    checkKey(key);
    requireNonNull(value, "the view for the value is null");
    gate.enter();
    try {
      boolean found = engine.get(key, value);
      carried(value.length());
      return found;
    } catch (KvException e) {
      throw explain(e);
    } finally {
      gate.leave();
    }
  }

  /** Removes a key, present or not. */
  public void delete(Bytes key) {
    checkKey(key);
    gate.enter();
    try {
      engine.delete(key);
    } catch (KvException e) {
      throw explain(e);
    } finally {
      gate.leave();
    }
  }

  /** Appends to a key's value, as {@link KvStore#merge} does. */
  public void merge(Bytes key, Bytes operand) {
    checkKey(key);
    checkValue(operand);
    gate.enter();
    try {
      engine.merge(key, operand);
    } catch (KvException e) {
      throw explain(e);
    } finally {
      gate.leave();
    }
  }

  /** Applies a batch atomically, and leaves it as it is. */
  public void write(Batch batch) {
    Arguments.checkLength(
        "key", requireNonNull(batch, "the batch is null").longestKey(), maxKeyBytes);
    Arguments.checkLength("value", batch.longestValue(), maxValueBytes);
    gate.enter();
    try {
      if (batch.size() > 0) {
        carried(batch.packedLength());
        engine.write(batch.packed(), batch.packedLength(), batch.size());
      }
    } catch (KvException e) {
      throw explain(e);
    } finally {
      gate.leave();
    }
  }

  /** Opens a cursor for this session's thread. It is closed with the session at the latest. */
  public Cursor cursor() {
    return cursor(() -> {});
  }

  Cursor cursor(Runnable afterClose) {
    gate.enter();
    try {
      EngineCursor cursor = engine.cursor();
      cursors.add(cursor);
      return new Cursor(this, cursor, afterClose);
    } catch (KvException e) {
      throw explain(e);
    } finally {
      gate.leave();
    }
  }

  /** Frees the session and its cursors. Closing it again, or after its store, does nothing. */
  @Override
  public void close() {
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
          cursors.forEach(EngineCursor::close);
          cursors.clear();
          engine.close();
        });
  }

  void free(EngineCursor cursor) {
    if (gate.enterWhenIdle()) {
      try {
        cursors.remove(cursor);
        cursor.close();
      } finally {
        gate.leave();
      }
    }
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

  int maxKeyBytes() {
    return maxKeyBytes;
  }

  private void checkKey(Bytes key) {
    Arguments.checkKey(key);
    Arguments.checkLength("key", key.length(), maxKeyBytes);
  }

  private void checkValue(Bytes value) {
    Arguments.checkLength(
        "value", requireNonNull(value, "the value is null").length(), maxValueBytes);
    carried(value.length());
  }
}
