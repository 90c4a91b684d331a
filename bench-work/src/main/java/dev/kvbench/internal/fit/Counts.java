package dev.kvbench.internal.fit;

import java.util.Arrays;
import java.util.List;

/** What happened in a stretch of a trace. What depends on a key's past is estimated by a sample. */
@SuppressWarnings("EnumOrdinal") // Counts are kept in an array, without boxing.
final class Counts {
  private static final int GAPS = Count.values().length;

  /** What is counted. A <em>use</em> is an operation on a key that the store holds. */
  enum Count {
    OPERATIONS,
    GETS,
    MISSED_GETS,
    MULTI_GETS,
    MISSED_MULTI_GETS,
    MULTI_GET_CALLS,
    SEEKS,
    RANGES,
    REVERSE_RANGES,
    /** Walks whose target is a key that the store holds. */
    WALKS_FROM_KEYS,
    PUTS,
    /** Puts of the key that their thread has just found. */
    UPDATES,
    /** Puts of a key that was never there. */
    INSERTS,
    ASCENDING_INSERTS,
    MERGES,
    FIRST_MERGES,
    DELETES,
    RANGE_DELETES,
    WRITE_CALLS,
    SAMPLED_USES,
    ASCENDING_USES,
    /** Uses of a key that was inserted in the later half of the trace so far. */
    YOUNG_USES
  }

  private final double[] counts = new double[GAPS + Long.SIZE];

  static Counts sum(List<Counts> parts) {
    Counts sum = new Counts();
    parts.forEach(part -> sum.add(part, 1));
    return sum;
  }

  void add(Counts other, int times) {
    for (int at = 0; at < counts.length; at++) {
      counts[at] += times * other.counts[at];
    }
  }

  void add(Count count, double amount) {
    counts[count.ordinal()] += amount;
  }

  /** Counts uses of a key that was last touched so many operations before. */
  void addGap(long gap, double amount) {
    counts[GAPS + Long.SIZE - 1 - Long.numberOfLeadingZeros(gap)] += amount;
  }

  double of(Count... some) {
    double sum = 0;
    for (Count count : some) {
      sum += counts[count.ordinal()];
    }
    return sum;
  }

  /** Returns one count over another, or 0 if that is 0. */
  double share(Count part, Count whole) {
    return of(whole) == 0 ? 0 : Math.min(1, of(part) / of(whole));
  }

  /** Returns the uses of keys that had not been touched for 2^power operations. */
  double usesAfterGap(int power) {
    return Arrays.stream(counts, GAPS + power, counts.length).sum();
  }

  double inserts() {
    return Math.min(of(Count.INSERTS), of(Count.PUTS) - of(Count.UPDATES));
  }

  /** Returns the puts that are neither inserts nor updates. */
  double overwrites() {
    return of(Count.PUTS) - of(Count.UPDATES) - inserts();
  }

  double misses() {
    return Math.min(of(Count.MISSED_GETS), of(Count.GETS) - of(Count.UPDATES));
  }

  double walks() {
    return of(Count.SEEKS, Count.RANGES, Count.REVERSE_RANGES);
  }

  double writes() {
    return of(Count.PUTS, Count.MERGES, Count.DELETES, Count.RANGE_DELETES);
  }

  /** Returns the uses that change nothing. */
  double lookups() {
    return of(Count.GETS)
        - of(Count.UPDATES)
        - misses()
        + Math.max(0, of(Count.MULTI_GETS) - of(Count.MISSED_MULTI_GETS))
        + Math.min(walks(), of(Count.WALKS_FROM_KEYS));
  }

  /** Returns the uses that write a value. An update is one use with its get. */
  double rewrites() {
    return overwrites() + of(Count.UPDATES, Count.MERGES);
  }

  double uses() {
    return lookups() + rewrites() + of(Count.DELETES);
  }
}
