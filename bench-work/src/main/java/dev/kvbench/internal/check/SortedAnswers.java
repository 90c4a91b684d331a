package dev.kvbench.internal.check;

import com.carrotsearch.hppc.LongArrayList;
import dev.kvbench.internal.generate.Keys;
import java.util.Arrays;

/** The fingerprint that any run of rows must have, from sums over the rows in key order. */
final class SortedAnswers {
  private final Keys keys;
  private final long[] ranks;
  private final long[] sumsBefore;

  SortedAnswers(Truth truth) {
    keys = truth.keys();
    LongArrayList present = new LongArrayList();
    truth.forEach((id, value) -> present.add(truth.keys().rank(id)));
    long[] sorted = present.toArray();
    present.release();
    Arrays.parallelSort(sorted);
    long[] sums = new long[sorted.length + 1];
    truth.forEach(
        (id, value) ->
            sums[Arrays.binarySearch(sorted, truth.keys().rank(id)) + 1] =
                Fingerprints.ofAnswer(id, value));
    Arrays.parallelPrefix(sums, Long::sum);
    ranks = sorted;
    sumsBefore = sums;
  }

  long from(long index, int rows) {
    int found = Arrays.binarySearch(ranks, keys.rank(keys.id(index)));
    int first = found >= 0 ? found : -found - 1;
    return sumsBefore[(int) Math.min(ranks.length, (long) first + rows)] - sumsBefore[first];
  }
}
