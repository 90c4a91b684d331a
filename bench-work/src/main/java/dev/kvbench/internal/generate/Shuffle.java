package dev.kvbench.internal.generate;

/**
 * A seeded permutation of the numbers below a size, computed instead of stored. A number is a row
 * and a column in a grid that is barely larger than the size; each round moves the column by the
 * row and then the row by the column, which can be undone and so loses no number.
 */
final class Shuffle {
  private static final int ROW_BITS = 8;

  private final long size;
  private final int columnBits;
  private final long columnMask;

  private final long rows;
  private final long first;
  private final long second;

  Shuffle(long size, long seed) {
    int bits = Long.SIZE - Long.numberOfLeadingZeros(size - 1);
    this.size = size;
    this.columnBits = Math.max(bits / 2, bits - ROW_BITS);
    this.columnMask = (1L << columnBits) - 1;

    this.rows = ((size - 1) >>> columnBits) + 1;
    this.first = Rng.derive(seed, 1);
    this.second = Rng.derive(seed, 2);
  }

  long apply(long position) {
    // Walking on from the few cells beyond the size keeps it a permutation.
    long value = position;
    do {
      value = round(round(value, first), second);
    } while (value >= size);
    return value;
  }

  /** Only the high bits are well mixed. */
  private static long scramble(long value, long key) {
    long product = (value + key) * 0x9e3779b97f4a7c15L;
    return product * (product >>> 32);
  }

  private long round(long value, long key) {
    long row = value >>> columnBits;
    long column = (value ^ (scramble(row, key) >>> (Long.SIZE - 1 - columnBits))) & columnMask;
    long moved = row - rows + (((scramble(column, ~key) >>> 32) * rows) >>> 32);
    return ((moved + ((moved >> 63) & rows)) << columnBits) | column;
  }
}
