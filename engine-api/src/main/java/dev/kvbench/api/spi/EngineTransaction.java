package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;

/**
 * One attempt at a serializable transaction. Its reads see one state of the store and its own
 * writes. It commits only if no key that it read, present or absent, has been changed since, by a
 * transaction or by any other write.
 *
 * <p>All calls come from the thread that began it, and exactly one {@link #commit} or {@link
 * #rollback} ends it. Its session gets no other call meanwhile. Any method but {@code rollback} may
 * throw {@link ConflictException}. After a read or write has thrown, only {@code rollback} follows.
 */
public interface EngineTransaction {
  /**
   * Points {@code value} at a buffer that holds the key's value until the next call, if it has one.
   */
  boolean get(Bytes key, Bytes value);

  /** Stores a copy of a value, which may be a view that {@link #get} gave. */
  void put(Bytes key, Bytes value);

  /** Removes a key, present or not. */
  void delete(Bytes key);

  /**
   * Applies the writes atomically and as durably as any other, or returns false on a conflict and
   * applies none. The transaction has ended even if this throws.
   */
  boolean commit();

  /** Ends the transaction and applies nothing. */
  void rollback();
}
