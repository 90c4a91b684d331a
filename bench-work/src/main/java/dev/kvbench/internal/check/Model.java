package dev.kvbench.internal.check;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.kvbench.internal.generate.ValueMaker;
import java.util.Arrays;

/**
 * What every key must hold. A key's state is its version and its number of merges; 0 is absent.
 * Keys that were all put in one stage take no memory, and the others about 4 bytes each.
 */
final class Model {
  private static final int VERSION_BITS = 6;
  private static final int ONE_MERGE = 1 << VERSION_BITS;
  private static final int PAGE_BITS = 12;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  /** Hears of each present key. */
  interface Visitor {
    void visit(long index, int state);
  }

  private final boolean sparse;
  private final LongIntHashMap scattered = new LongIntHashMap();
  private final LongObjectHashMap<int[]> pages = new LongObjectHashMap<>();
  private long filled;
  private int filledState;
  private long reach;

  /** Makes an empty one; {@code sparse} says that few of the keys will ever be written. */
  Model(boolean sparse) {
    this.sparse = sparse;
  }

  static int version(int state) {
    return state & (ONE_MERGE - 1);
  }

  static int merges(int state) {
    return state >>> VERSION_BITS;
  }

  /** Gives the indexes below {@code count} one version, if that replaces all there is. */
  boolean replaceAll(long count, int version) {
    if (count == 0 || count < reach) {
      return false;
    }
    scattered.release();
    pages.release();
    filled = version == ValueMaker.NO_VALUE ? 0 : count;
    filledState = version;
    reach = filled;
    return true;
  }

  int get(long index) {
    if (sparse) {
      return scattered.getOrDefault(index, initial(index));
    }
    int[] page = pages.get(index >>> PAGE_BITS);
    return page == null ? initial(index) : page[(int) index & PAGE_MASK];
  }

  void set(long index, int state) {
    reach = Math.max(reach, index + 1);
    if (sparse) {
      scattered.put(index, state);
      return;
    }
    int[] page = pages.get(index >>> PAGE_BITS);
    if (page == null) {
      page = new int[PAGE_MASK + 1];
      Arrays.setAll(page, offset -> initial((index & ~PAGE_MASK) + offset));
      pages.put(index >>> PAGE_BITS, page);
    }
    page[(int) index & PAGE_MASK] = state;
  }

  void merge(long index) {
    int state = get(index) + ONE_MERGE;
    if (merges(state) == 0) {
      throw new IllegalStateException(
          "one key had more merges than the check can count (67 million)");
    }
    set(index, state);
  }

  /** Visits the present keys, in no particular order. */
  void forEach(Visitor visitor) {
    for (long index = 0; index < filled; index++) {
      visitIfPresent(visitor, index, get(index));
    }
    for (var entry : scattered) {
      visitIfPresent(visitor, entry.key, entry.key < filled ? 0 : entry.value);
    }
    for (var page : pages) {
      long first = page.key << PAGE_BITS;
      for (long index = Math.max(first, filled); index <= first + PAGE_MASK; index++) {
        visitIfPresent(visitor, index, page.value[(int) index & PAGE_MASK]);
      }
    }
  }

  private static void visitIfPresent(Visitor visitor, long index, int state) {
    if (state != 0) {
      visitor.visit(index, state);
    }
  }

  private int initial(long index) {
    return index < filled ? filledState : 0;
  }
}
