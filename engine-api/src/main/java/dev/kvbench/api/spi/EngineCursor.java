package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;

/**
 * Reads rows in unsigned byte order, and none beyond those asked for. A call adds from one to
 * {@code limit} rows to an empty page, and none only at the end. It returns false if it met the
 * end, after which only a seek follows.
 */
public interface EngineCursor {
  /** Reads from the first key at or after {@code from}, which is empty for the very first key. */
  boolean seek(Bytes from, int limit, Page page);

  /** Reads on after the last row returned. */
  boolean next(int limit, Page page);

  /** Frees the cursor. */
  void close();
}
