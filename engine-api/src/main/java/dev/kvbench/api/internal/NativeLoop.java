package dev.kvbench.api.internal;

import dev.kvbench.api.Session;
import java.lang.reflect.Field;
import java.util.Optional;

/**
 * An engine's session that can also do work in a loop of native code, which is the speed limit for
 * its binding. Keys are indexes as 16 decimal digits, and values have 100 bytes. The loop itself is
 * {@code src/native/common/loop.h}.
 */
public interface NativeLoop {
  /** What the loop does, in the order of {@code enum loop_work}. */
  enum Work {
    /** Puts the keys from {@code first} on, in order and in batches of 1000. */
    WRITE,
    /** Gets keys drawn uniformly, with {@code first} as the seed. */
    READ,
    /** Reads one row at each of such keys. */
    SEEK,
    /** Reads 100 rows at each of such keys. */
    RANGE,
    /** Reads rows in order from key {@code first}. */
    SCAN,
    /** Gets keys drawn uniformly, 256 a call. Each key counts as an operation. */
    MULTI_GET,
    /** Reads 100 rows backwards from each of such keys. */
    REVERSE_RANGE,
    /**
     * Gets or puts each of such keys, at random and without batches. It comes last, since it leaves
     * values of its own in the store.
     */
    MIXED;

    /** Returns whether the work reads through a cursor, which it reuses. */
    public boolean usesCursor() {
      return this == SEEK || this == RANGE || this == SCAN || this == REVERSE_RANGE;
    }

    /** Returns the constant's value in C. */
    @SuppressWarnings("EnumOrdinal")
    public int code() {
      return ordinal();
    }
  }

  /** Returns the loop of a session's engine, if it has one. It is as unchecked as C. */
  static Optional<NativeLoop> of(Session session) {
    try {
      // An accessor on Session would be public for ever.
      Field field = Session.class.getDeclaredField("engine");
      field.setAccessible(true);
      return field.get(session) instanceof NativeLoop loop ? Optional.of(loop) : Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Session has no engine field", e);
    }
  }

  /** Returns whether the loop can do this work. Two kinds need optional members in C. */
  default boolean offers(Work work) {
    return work != Work.MULTI_GET && work != Work.REVERSE_RANGE;
  }

  /**
   * Does {@code count} operations, on a store that for reading holds the indexes below {@code
   * keys}. Returns false if one of them failed or found nothing.
   */
  boolean runNatively(Work work, long first, long count, long keys);
}
