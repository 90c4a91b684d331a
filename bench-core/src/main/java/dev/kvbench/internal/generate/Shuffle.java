package dev.kvbench.internal.generate;

/** A seeded permutation of the numbers below a size, computed instead of stored. */
final class Shuffle {
  private final long size;
  private final long mask;
  private final int shift;
  private final long first;
  private final long second;
  private final long third;

  Shuffle(long size, long seed) {
    int bits = Math.max(2, Long.SIZE - Long.numberOfLeadingZeros(size - 1));
    this.size = size;
    this.mask = (1L << bits) - 1;
    this.shift = (bits + 1) / 2;
    this.first = Rng.derive(seed, 1);
    this.second = Rng.derive(seed, 2);
    this.third = Rng.derive(seed, 3);
  }

  long apply(long position) {
    // Each round permutes the next power of two; walking on until it is back in range keeps that.
    long value = position;
    do {
      value = round(round(round(value, first), second), third);
    } while (value >= size);
    return value;
  }

  private long round(long value, long key) {
    long product = (value * (key | 1) + (key >>> 17)) & mask;
    return product ^ (product >>> shift);
  }
}
