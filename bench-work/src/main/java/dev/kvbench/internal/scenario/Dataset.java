package dev.kvbench.internal.scenario;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The keys and values of a scenario.
 *
 * @param keys the size of the key space, whose indexes start at 0
 * @param keyParts what the keys are made of, which then gives their number and size
 * @param operationsPerKey how many operations in a row a measured phase gives each key it picks
 */
public record Dataset(
    long keys,
    KeyFormat keyFormat,
    Sizes keySize,
    @Nullable KeyParts keyParts,
    Sizes valueSize,
    ValueSource values,
    int operationsPerKey)
    implements Serializable {
  private static final int LONGEST_YCSB_KEY = 23;
  private static final int LONGEST_NUMBER = 16;

  /** Returns how many of a plain key's first bytes hold its number. Filler follows them. */
  public int numberBytes() {
    return keySize.isFixed() ? keySize.min() : Math.min(keySize.min(), LONGEST_NUMBER);
  }

  /** Returns the number of keys in one window, which are all unless a part grows. */
  public long lanes() {
    return keyParts == null ? keys : keyParts.lanes();
  }

  /** Returns the length of the longest key. */
  public int longestKey() {
    return keyFormat == KeyFormat.YCSB || keyFormat == KeyFormat.YCSB_ORDERED
        ? Math.max(keySize.max(), LONGEST_YCSB_KEY)
        : keySize.max();
  }

  /** Returns the mean size of a value. */
  public double meanValue() {
    if (values instanceof Excerpt trace) {
      return trace.meanValueBytes();
    }
    return values instanceof ValueSample sample ? sample.meanBytes() : valueSize.mean();
  }

  /** Returns the mean size of a key with its value. */
  public double meanRow() {
    return keySize.mean() + meanValue();
  }

  /** Returns the most that one key and its value take. */
  public long largestRow() {
    return (long) longestKey() + valueSize.max();
  }
}
