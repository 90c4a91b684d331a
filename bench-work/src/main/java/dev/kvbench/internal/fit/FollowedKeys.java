package dev.kvbench.internal.fit;

import dev.kvbench.api.Bytes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The keys whose hash is below a limit, which falls so that they stay few, each with its past. */
final class FollowedKeys {
  private static final int MOST_KEYS = 1 << 17;
  private static final int MOST_BYTES = 200;

  /** About as many rows as an engine reads and caches together. */
  private static final int BLOCK = 16;

  private static final double HOT_SHARE = 0.05;

  /** One key. Times count operations, from 1. */
  static final class Key {
    final int space;
    final byte[] start;
    boolean present = true;
    long born;
    long touched;
    long uses;

    Key(int space, Bytes key) {
      this.space = space;
      start =
          Arrays.copyOfRange(
              key.array(), key.offset(), key.offset() + Math.min(key.length(), MOST_BYTES));
    }

    boolean follows(@Nullable Key other) {
      return other == null || Arrays.compareUnsigned(start, other.start) > 0;
    }

    private int compareTo(Bytes bound) {
      return Arrays.compareUnsigned(
          start, 0, start.length, bound.array(), bound.offset(), bound.offset() + bound.length());
    }
  }

  private final Map<Long, Key> keys = new HashMap<>();
  private int halvings;

  boolean follows(long hash) {
    return hash <= Long.MAX_VALUE >> halvings;
  }

  /** Returns how many keys each followed one stands for. */
  double weight() {
    return Math.scalb(1.0, halvings);
  }

  @Nullable Key find(long hash) {
    return keys.get(hash);
  }

  Key add(long hash, int space, Bytes bytes) {
    Key key = new Key(space, bytes);
    keys.put(hash, key);
    if (keys.size() > MOST_KEYS) {
      halvings++;
      keys.keySet().removeIf(each -> !follows(each));
    }
    return key;
  }

  /** Deletes a range, and returns about how many rows it held. */
  long delete(int space, Bytes from, Bytes to) {
    long rows = 0;
    for (Key key : keys.values()) {
      if (key.present
          && key.space == space
          && key.compareTo(from) >= 0
          && (to.length() == 0 || key.compareTo(to) < 0)) {
        key.present = false;
        rows++;
      }
    }
    return rows << halvings;
  }

  /**
   * Returns how many hot keys must lie side by side for them to take as many blocks as these do.
   * Among so many keys that only one in n is followed, runs shorter than n do not show.
   */
  long hotRun() {
    List<Key> sorted =
        keys.values().stream()
            .sorted(
                Comparator.<Key>comparingInt(key -> key.space)
                    .thenComparing(key -> key.start, Arrays::compareUnsigned))
            .toList();
    int blocks = sorted.size() / BLOCK;
    if (blocks == 0) {
      return 1;
    }
    long[] uses = sorted.stream().mapToLong(key -> key.uses).sorted().toArray();
    long warm = uses[(int) (uses.length * (1 - HOT_SHARE))];
    int[] hot =
        IntStream.range(0, blocks * BLOCK).filter(at -> sorted.get(at).uses > warm).toArray();
    long hotBlocks = Arrays.stream(hot).map(at -> at / BLOCK).distinct().count();
    if (hot.length < BLOCK) {
      return 1;
    }
    // A block meets 1 + (BLOCK - 1) / run runs, and is cold if all of them are.
    double runs =
        Math.log1p(-(double) hotBlocks / blocks)
            / Math.log1p(-(double) hot.length / (blocks * BLOCK));
    double run = Math.min(hot.length, (BLOCK - 1) / Math.max(0, runs - 1));
    return run < 1.5 ? 1 : Math.round(run * weight());
  }
}
