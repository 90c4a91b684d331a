package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.ConflictException;
import dev.kvbench.api.spi.EngineTransaction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The reads and writes of one run of a {@linkplain KvStore#transact transaction's} body. Reads see
 * the transaction's own writes. It works only inside the body, on the body's thread.
 */
public final class Transaction {
  private final Session session;
  private @Nullable EngineTransaction engine;

  /** Not volatile: whatever another thread reads here, it is not that thread. */
  private @Nullable Thread owner;

  /** What the engine threw in this run. It dooms the run even if the body catches it. */
  private @Nullable RuntimeException failure;

  Transaction(Session session) {
    this.session = session;
  }

  /** Returns a key's value, or null when it is absent. */
  public byte @Nullable [] get(byte[] key) {
    Bytes value = new Bytes();
    return get(Arguments.view(key, "key"), value) ? value.toArray() : null;
  }

  /**
   * Returns whether the key is present, and if so points {@code value} at its bytes, which stay
   * valid until this transaction's next call.
   */
  public boolean get(Bytes key, Bytes value) {
    EngineTransaction open = open(key);
    requireNonNull(value, "the view for the value is null");
    try {
      boolean found = open.get(key, value);
      session.carried(value.length());
      return found;
    } catch (RuntimeException e) {
      throw doom(e);
    }
  }

  /** Stores a value when the transaction commits. */
  public void put(byte[] key, byte[] value) {
    put(Arguments.view(key, "key"), Arguments.view(value, "value"));
  }

  /** Stores a copy of a value when the transaction commits. */
  public void put(Bytes key, Bytes value) {
    EngineTransaction open = open(key);
    session.checkValue(value);
    try {
      open.put(key, value);
    } catch (RuntimeException e) {
      throw doom(e);
    }
  }

  /** Removes a key when the transaction commits. */
  public void delete(byte[] key) {
    delete(Arguments.view(key, "key"));
  }

  /** Removes a key, present or not, when the transaction commits. */
  public void delete(Bytes key) {
    EngineTransaction open = open(key);
    try {
      open.delete(key);
    } catch (RuntimeException e) {
      throw doom(e);
    }
  }

  /** Runs the body once and ends {@code begun}. Returns false on a conflict. */
  boolean run(EngineTransaction begun, Consumer<Transaction> body) {
    engine = begun;
    owner = Thread.currentThread();
    failure = null;
    try {
      body.accept(this);
      if (failure != null) {
        throw failure;
      }
    } catch (Throwable thrown) {
      // Throwable, since other JVM languages throw checked exceptions through a Consumer.
      rollBack(begun, thrown);
      if (failure instanceof ConflictException && !(thrown instanceof Error)) {
        return false;
      }
      throw thrown;
    } finally {
      owner = null;
      engine = null;
    }
    try {
      return begun.commit();
    } catch (ConflictException e) {
      return false;
    } catch (KvException e) {
      throw session.explain(e);
    }
  }

  private void rollBack(EngineTransaction begun, Throwable cause) {
    try {
      begun.rollback();
    } catch (KvException e) {
      cause.addSuppressed(session.explain(e));
    }
  }

  private EngineTransaction open(Bytes key) {
    EngineTransaction open = engine;
    if (open == null || !Thread.currentThread().equals(owner)) {
      throw new IllegalStateException(
          "a transaction works only inside its body, on the thread that called transact");
    }
    if (failure != null) {
      throw failure;
    }
    session.checkKey(key);
    return open;
  }

  private RuntimeException doom(RuntimeException thrown) {
    failure = thrown instanceof KvException e ? session.explain(e) : thrown;
    return failure;
  }
}
