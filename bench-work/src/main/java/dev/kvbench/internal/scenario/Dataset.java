package dev.kvbench.internal.scenario;

import java.io.Serializable;

/**
 * The keys and values of a scenario.
 *
 * @param keys the size of the key space, whose indexes start at 0
 * @param operationsPerKey how many operations in a row a measured phase gives each key it picks
 */
public record Dataset(
    long keys,
    KeyFormat keyFormat,
    int keySize,
    Sizes valueSize,
    ValueKind values,
    int operationsPerKey)
    implements Serializable {
  private static final int LONGEST_YCSB_KEY = 23;

  /** Returns the length of the longest key. */
  public int longestKey() {
    return keyFormat == KeyFormat.YCSB || keyFormat == KeyFormat.YCSB_ORDERED
        ? Math.max(keySize, LONGEST_YCSB_KEY)
        : keySize;
  }

  /** Returns the most that one key and its value take. */
  public long largestRow() {
    return (long) longestKey() + valueSize.max();
  }
}
