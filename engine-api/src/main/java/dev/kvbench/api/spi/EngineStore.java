package dev.kvbench.api.spi;

import dev.kvbench.api.UnsupportedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/**
 * An open database. Called from many threads at once; failures are {@link
 * dev.kvbench.api.KvException}s.
 */
public interface EngineStore {
  /** Makes the buffers and handles that one thread at a time works with. */
  EngineSession session();

  /** Writes what is in memory to the engine's files, and returns when that is done. */
  default void flush() {}

  /**
   * Flushes, then compacts the whole key range. Only called with {@link
   * dev.kvbench.api.Capability#COMPACT}.
   */
  default void compact() {}

  /** Flushes, then waits until no background work is running or due. */
  default void settle() {
    flush();
  }

  /**
   * Returns how long the last {@link #settle()} went on after the last work that it saw, only to
   * make sure that no more would start. An engine may add earlier waits in which no work ran.
   */
  default Duration idleAtEndOfSettle() {
    return Duration.ZERO;
  }

  /**
   * Creates {@code directory}, whose parent exists, and writes a store into it that holds the rows
   * of one moment during this call. Other threads go on writing. The copy must open after it has
   * been moved and this store has been deleted. For {@link dev.kvbench.api.Ability#BACKUP}.
   */
  default void backup(Path directory) {
    throw new UnsupportedException("this engine does not implement backup");
  }

  /**
   * Returns the settings in force: the common ones under their common names, then its own. One for
   * which a {@linkplain Engine#deviations deviation} names a substitute may be left out.
   */
  Map<String, String> settings();

  /**
   * Returns counters since open. Those that the engine has go by the names {@code stallMicros},
   * {@code flushBytes}, {@code compactions}, {@code compactionReadBytes}, {@code
   * compactionWriteBytes}, {@code cacheHits}, {@code cacheMisses} and {@code liveBytes}.
   */
  default Map<String, Long> statistics() {
    return Map.of();
  }

  /** Closes the database, losing no acknowledged write. */
  void close();
}
