package dev.kvbench.internal.check;

import dev.kvbench.internal.generate.Keys;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.LongStream;

/** Every key that a trial ever writes, in the keys' order, and which of them are there now. */
final class RowOrder {
  static final int END = -1;

  private final Keys keys;
  private final long[] ranks;
  private final long[] indexes;
  private final BitSet present = new BitSet();

  /** Sorts the keys that a table has. None is present yet. */
  RowOrder(LongTable written, Keys keys, Runnable progress) {
    this.keys = keys;
    LongStream.Builder all = LongStream.builder();
    written.forEach(
        index -> {
          all.add(keys.rank(keys.id(index)));
          progress.run();
        });
    ranks = all.build().toArray();
    Arrays.parallelSort(ranks);
    indexes = keys.isOrdered() ? ranks : new long[ranks.length];
    if (!keys.isOrdered()) {
      written.forEach(
          index -> {
            indexes[position(index)] = index;
            progress.run();
          });
    }
  }

  void set(long index, boolean isPresent) {
    present.set(position(index), isPresent);
  }

  /** Leaves just the indexes below {@code count} present. */
  void reset(long count) {
    present.clear();
    for (int position = 0; position < indexes.length; position++) {
      present.set(position, indexes[position] < count);
    }
  }

  /** Returns the position of the first present key within a script's bounds, or {@link #END}. */
  int first(long lowRank, long highRank, boolean backwards) {
    int found = Arrays.binarySearch(ranks, backwards ? highRank : lowRank);
    int start = found >= 0 ? found : -found - (backwards ? 2 : 1);
    return from(start, lowRank, highRank, backwards);
  }

  /** Returns the position of the present key that follows, or {@link #END}. */
  int next(int position, long lowRank, long highRank, boolean backwards) {
    return from(backwards ? position - 1 : position + 1, lowRank, highRank, backwards);
  }

  long index(int position) {
    return indexes[position];
  }

  private int from(int start, long lowRank, long highRank, boolean backwards) {
    int position = backwards ? present.previousSetBit(start) : present.nextSetBit(start);
    return position == END || ranks[position] < lowRank || ranks[position] > highRank
        ? END
        : position;
  }

  private int position(long index) {
    return Arrays.binarySearch(ranks, keys.rank(keys.id(index)));
  }
}
