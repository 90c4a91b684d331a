package dev.kvbench.api;

import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineSession;

/** Emulates a range delete by reading the keys and deleting them in batches. */
final class RangeEraser {
  /** A range whose keys fit one batch goes atomically; a larger one must not fill the heap. */
  private static final int BATCH_BYTES = 16 << 20;

  private static final int PAGE_ROWS = 1024;

  private final Rows rows = new Rows();
  private final Batch batch = new Batch();

  /** Deletes what {@code cursor} finds in the range, closes it, and returns the memory used. */
  int erase(EngineSession engine, EngineRangeCursor cursor, Bytes from, Bytes to) {
    try {
      batch.clear();
      boolean more = cursor.seek(from, to, false, PAGE_ROWS, rows.cleared());
      while (true) {
        while (rows.next()) {
          batch.delete(rows.key());
        }
        if (batch.packedLength() >= (more ? BATCH_BYTES : 1)) {
          engine.write(batch.packed(), batch.packedLength(), batch.size());
          batch.clear();
        }
        if (!more) {
          return Math.max(batch.packed().length, rows.cleared().array().length);
        }
        more = cursor.next(PAGE_ROWS, rows.cleared());
      }
    } finally {
      cursor.close();
    }
  }
}
