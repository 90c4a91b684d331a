package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.spi.Page;

/**
 * The {@code struct answers} of answers.c. A look-up leaves its values pinned there and returns
 * their size, so that a page can grow to fit them and no key is read twice.
 */
final class Answers {
  private final long address = Glue.allocated(Glue.openAnswers());

  long address() {
    return address;
  }

  /** Moves {@code count} answers into the page, given the size that their look-up returned. */
  void collect(long size, int count, Page page) {
    byte[] array = null;
    byte[] error;
    try {
      // A size that no array can have is refused by the page.
      array = page.reserve((int) Math.min(size, Integer.MAX_VALUE));
    } finally {
      error = Glue.collect(address, array, page.length());
    }
    if (error != null) {
      throw Glue.failure("read", error);
    }
    page.advance(count, (int) size);
  }

  void free() {
    Glue.closeAnswers(address);
  }
}
