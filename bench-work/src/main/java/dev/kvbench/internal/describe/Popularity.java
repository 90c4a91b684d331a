package dev.kvbench.internal.describe;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import dev.kvbench.internal.result.TraceDescription.Hottest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * How often keys are used. All keys are counted until there are too many, and then those whose hash
 * is below a falling limit. Such a sample would miss the few keys that matter most, so those are
 * counted beside it, by the method of Misra and Gries.
 */
final class Popularity {
  private static final int MOST_SAMPLED = 1 << 17;
  private static final int MOST_FREQUENT = 1 << 13;
  private static final double[] STEPS = {1, 2, 5};

  private final LongLongHashMap sample = new LongLongHashMap();
  private final LongLongHashMap frequent = new LongLongHashMap(MOST_FREQUENT * 2);
  private int halvings;
  private long subtracted;
  private long uses;

  void add(long hash) {
    uses++;
    if (hash <= Long.MAX_VALUE >> halvings) {
      sample.addTo(hash, 1);
      if (sample.size() > MOST_SAMPLED) {
        long limit = Long.MAX_VALUE >> ++halvings;
        sample.removeAll((long key) -> key > limit);
      }
    }
    frequent.addTo(hash, 1);
    if (frequent.size() > MOST_FREQUENT) {
      dropTheRarerHalf();
    }
  }

  private void dropTheRarerHalf() {
    // The map's views come in an order that differs from call to call, and its arrays do not.
    long[] keys = frequent.keys.clone();
    long[] counts = frequent.values.clone();
    long[] some =
        IntStream.range(0, keys.length)
            .filter(at -> keys[at] != 0)
            .limit(255)
            .mapToLong(at -> counts[at])
            .sorted()
            .toArray();
    long median = some[some.length / 2];
    subtracted += median;
    frequent.clear();
    for (int at = 0; at < keys.length; at++) {
      if (keys[at] != 0 && counts[at] > median) {
        frequent.put(keys[at], counts[at] - median);
      }
    }
  }

  boolean estimated() {
    return halvings > 0;
  }

  long distinct() {
    return Math.min(uses, (long) sample.size() << halvings);
  }

  /** Returns the curve at 1, 2 and 5 times each power of ten that is a key or more. */
  List<Hottest> skew() {
    NavigableMap<Double, Double> keysByUses = keysByUses();
    double keys = keysByUses.values().stream().mapToDouble(count -> count).sum();
    List<Hottest> curve = new ArrayList<>();
    for (long parts = 1_000_000; parts >= 1; parts /= 10) {
      for (double step : STEPS) {
        double share = step / (double) parts;
        if (share <= 1 && share * keys >= 1) {
          curve.add(new Hottest(share, usesOfHottest(keysByUses, share * keys)));
        }
      }
    }
    return curve;
  }

  private double usesOfHottest(NavigableMap<Double, Double> keysByUses, double keys) {
    double left = keys;
    double sum = 0;
    for (Map.Entry<Double, Double> alike : keysByUses.descendingMap().entrySet()) {
      double taken = Math.min(left, alike.getValue());
      sum += taken * alike.getKey();
      left -= taken;
    }
    return Math.min(1, sum / (double) uses);
  }

  private NavigableMap<Double, Double> keysByUses() {
    NavigableMap<Double, Double> keysByUses = new TreeMap<>();
    double rest = (double) uses;
    for (LongLongCursor key : frequent) {
      if (isFrequent(key.key)) {
        keysByUses.merge((double) (key.value + subtracted), 1.0, Double::sum);
        rest -= (double) (key.value + subtracted);
      }
    }
    double sampled = 0;
    for (LongLongCursor key : sample) {
      sampled += isFrequent(key.key) ? 0 : (double) key.value;
    }
    // The sample tells how the other uses are shared out, and their sum is known.
    double weight = Math.scalb(1.0, halvings);
    double correction = Math.max(0, rest) / (sampled * weight);
    for (LongLongCursor key : sample) {
      if (!isFrequent(key.key)) {
        keysByUses.merge((double) key.value * correction, weight, Double::sum);
      }
    }
    return keysByUses;
  }

  private boolean isFrequent(long hash) {
    return estimated() && frequent.get(hash) > subtracted;
  }
}
