package dev.kvbench.internal.check;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** A number for each key's index. A first run of equal numbers takes no memory. */
final class LongTable {
  private static final int PAGE_BITS = 12;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  private final boolean sparse;
  private final long none;
  private final LongLongHashMap scattered = new LongLongHashMap();
  private final LongObjectHashMap<long[]> pages = new LongObjectHashMap<>();
  private long filled;
  private long filler;
  private long reach;

  /** Starts with {@code none} everywhere; {@code sparse} says that few will ever be set. */
  LongTable(boolean sparse, long none) {
    this.sparse = sparse;
    this.none = none;
  }

  /** Returns a bound on the indexes that were set. */
  long reach() {
    return reach;
  }

  /** Forgets all, and gives the indexes below {@code count} one number. */
  void reset(long count, long number) {
    scattered.release();
    pages.release();
    filled = number == none ? 0 : count;
    filler = number;
    reach = filled;
  }

  long get(long index) {
    if (sparse) {
      return scattered.getOrDefault(index, initial(index));
    }
    long[] page = pages.get(index >>> PAGE_BITS);
    return page == null ? initial(index) : page[(int) index & PAGE_MASK];
  }

  void set(long index, long number) {
    if (number == get(index)) {
      return;
    }
    reach = Math.max(reach, index + 1);
    if (sparse) {
      scattered.put(index, number);
      return;
    }
    long[] page = pages.get(index >>> PAGE_BITS);
    if (page == null) {
      page = new long[PAGE_MASK + 1];
      Arrays.setAll(page, offset -> initial((index & ~PAGE_MASK) + offset));
      pages.put(index >>> PAGE_BITS, page);
    }
    page[(int) index & PAGE_MASK] = number;
  }

  /** Visits the indexes that have a number, in no particular order. */
  void forEach(LongConsumer visitor) {
    for (long index = 0; index < filled; index++) {
      if (get(index) != none) {
        visitor.accept(index);
      }
    }
    for (var entry : scattered) {
      if (entry.key >= filled && entry.value != none) {
        visitor.accept(entry.key);
      }
    }
    for (var page : pages) {
      long first = page.key << PAGE_BITS;
      for (long index = Math.max(first, filled); index <= first + PAGE_MASK; index++) {
        if (page.value[(int) index & PAGE_MASK] != none) {
          visitor.accept(index);
        }
      }
    }
  }

  private long initial(long index) {
    return index < filled ? filler : none;
  }
}
