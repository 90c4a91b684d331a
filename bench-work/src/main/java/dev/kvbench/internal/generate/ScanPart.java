package dev.kvbench.internal.generate;

import java.util.Comparator;
import java.util.stream.LongStream;

/**
 * One thread's part of a full scan: the rows from its boundary key up to the next thread's.
 *
 * @param from the id of its first key, or {@link #OPEN}
 * @param to the id of the next part's first key, or {@link #OPEN} where the rows are counted
 */
record ScanPart(long from, long to, long rows) {
  static final long OPEN = -1;
  private static final int SAMPLE = 1024;

  static ScanPart of(Share share, Versions versions) {
    Keys keys = Keys.of(share.scenario().data());
    Expectation expected = Expectation.during(share.scenario(), share.stage(), versions);
    boolean dense = expected.isExact() && keys.isOrdered();
    long count = dense ? expected.limit() : share.scenario().data().keys();
    long own = boundary(keys, share, count, share.thread());
    long from = share.thread() == 0 ? OPEN : keys.id(own);
    if (share.thread() == share.phase().threads() - 1) {
      return new ScanPart(from, OPEN, Long.MAX_VALUE);
    }
    long next = boundary(keys, share, count, share.thread() + 1);
    if (keys.id(next) == keys.id(own)
        && (share.thread() > 0 || keys.rank(keys.id(own)) == Long.MIN_VALUE)) {
      return new ScanPart(from, OPEN, 0);
    }
    return dense
        ? new ScanPart(from, OPEN, next - own)
        : new ScanPart(from, keys.id(next), Long.MAX_VALUE);
  }

  /** Cuts the keys into parts; of a format that does not sort by index, at a sample's quantiles. */
  private static long boundary(Keys keys, Share share, long count, int part) {
    if (keys.isOrdered()) {
      return Math.min(share.boundary(count, part), Math.max(0, count - 1));
    }
    return LongStream.range(0, SAMPLE)
        .map(each -> Math.floorMod(Rng.derive(0, each), count))
        .boxed()
        .sorted(Comparator.comparingLong(index -> keys.rank(keys.id(index))))
        .skip((long) part * SAMPLE / share.phase().threads())
        .findFirst()
        .orElseThrow();
  }
}
