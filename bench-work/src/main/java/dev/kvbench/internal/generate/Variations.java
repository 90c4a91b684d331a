package dev.kvbench.internal.generate;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.kvbench.internal.scenario.ValueList;
import java.util.Arrays;
import java.util.List;

/**
 * Stretches a sample that is so small that a codec would find whole values again within a block. A
 * variation of a value keeps its size, its punctuation and whatever else recurs in the sample, such
 * as the names of fields. The bytes that are the value's own change places.
 */
final class Variations {
  /** Four times the window of LZ4 and Snappy, and the largest usual block. */
  static final int ENOUGH_BYTES = 256 << 10;

  /** Shorter runs recur by chance. */
  private static final int RUN = 6;

  private static final List<Sort> MOVED = List.of(Sort.DIGIT, Sort.LETTER, Sort.BINARY);

  private enum Sort {
    DIGIT,
    LETTER,
    BINARY,
    PUNCTUATION;

    static Sort of(byte value) {
      if (value < ' ') {
        return Character.isWhitespace(value) ? PUNCTUATION : BINARY;
      }
      return Character.isDigit(value) ? DIGIT : Character.isLetter(value) ? LETTER : PUNCTUATION;
    }
  }

  private Variations() {}

  /** Returns the sample, followed by as many rounds of variations as it needs. */
  static ValueList of(ValueList sample, long seed) {
    if (sample.length() >= ENOUGH_BYTES) {
      return sample;
    }
    boolean[] recurring = recurring(sample);
    Rng rng = new Rng(seed);
    ValueList all = new ValueList(ENOUGH_BYTES + sample.length());
    int[] places = new int[sample.length()];
    for (int round = 0; all.length() < ENOUGH_BYTES; round++) {
      for (int index = 0; index < sample.count(); index++) {
        byte[] value = sample.get(index);
        if (round > 0) {
          for (Sort sort : MOVED) {
            shuffle(value, sort, recurring, sample.start(index), places, rng);
          }
        }
        all.add(value);
      }
    }
    return all;
  }

  private static void shuffle(
      byte[] value, Sort sort, boolean[] recurring, int start, int[] places, Rng rng) {
    int count = 0;
    for (int at = 0; at < value.length; at++) {
      if (!recurring[start + at] && Sort.of(value[at]) == sort) {
        places[count++] = at;
        int other = places[(int) rng.below(count)];
        byte moved = value[other];
        value[other] = value[at];
        value[at] = moved;
      }
    }
  }

  /** Marks the bytes that lie in a run which the sample has twice. */
  private static boolean[] recurring(ValueList sample) {
    boolean[] recurring = new boolean[sample.length()];
    LongIntHashMap lastSeen = new LongIntHashMap();
    for (int end = RUN; end <= sample.length(); end++) {
      int earlierEnd = lastSeen.put(Words.head(sample.array(), end - RUN, RUN), end);
      if (earlierEnd > 0) {
        Arrays.fill(recurring, earlierEnd - RUN, earlierEnd, true);
        Arrays.fill(recurring, end - RUN, end, true);
      }
    }
    return recurring;
  }
}
