package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.UnsupportedException;

/**
 * The reads of a session or of a snapshot. An optional method is called on both once the engine has
 * {@linkplain Engine#abilities declared} its ability.
 */
public interface EngineReader {
  /**
   * Points {@code value} at a buffer that holds the key's value until the next call, if it has one.
   */
  boolean get(Bytes key, Bytes value);

  /**
   * Adds an answer to the empty page {@code values} for each of {@code count} keys (one or more),
   * in their order. A {@link KeyReader} reads the keys. Keys may be unsorted and may repeat. For
   * {@link dev.kvbench.api.Ability#MULTI_GET}.
   */
  default void multiGet(byte[] keys, int length, int count, Page values) {
    throw new UnsupportedException("this engine does not implement multiGet");
  }

  /** Opens a cursor that stays usable while its session writes or has other cursors. */
  EngineCursor cursor();

  /** Opens such a cursor for ranges. For {@link dev.kvbench.api.Ability#BOUNDED_CURSOR}. */
  default EngineRangeCursor rangeCursor() {
    throw new UnsupportedException("this engine does not implement rangeCursor");
  }

  /** Frees it, after its cursors. */
  void close();
}
