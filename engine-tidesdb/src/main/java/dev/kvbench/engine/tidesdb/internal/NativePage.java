package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.spi.Page;
import java.nio.ByteBuffer;

/** The fields of {@code struct page} in glue.h. */
final class NativePage {
  static final int ROWS = 0;
  static final int BYTES = 4;
  static final int WANTED = 8;
  static final int MORE = 12;
  static final int DATA = 16;

  private NativePage() {}

  /** Adds the rows or answers that start at {@code at} to a page on the heap. */
  static void copy(ByteBuffer shared, int at, Page page) {
    int bytes = shared.getInt(BYTES);
    shared.get(at, page.reserve(bytes), page.length(), bytes);
    page.advance(shared.getInt(ROWS), bytes);
  }
}
