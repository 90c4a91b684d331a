package dev.kvbench.internal.generate;

/**
 * How the bytes of one put or one operand are read back. Each method takes the key's id and its
 * {@linkplain ValueFormat#origin origin}.
 */
sealed interface Pieces permits ValueFormat, SampleFormat {
  /** Returns the size of a write, from its version or its mark. */
  int sizeOf(long id, long origin, long version);

  /** Returns the size of the piece that starts here, which its first byte gives. */
  int sizeAt(byte[] array, int at, long id, long origin);

  /** Returns the mark of a piece, or a negative number if no write has all these bytes. */
  long read(byte[] array, int at, int size, long id, long origin);

  /** Returns how many bits of its version a piece of this size has room for. */
  int markBits(int size);

  default boolean holdsWholeVersion(int size) {
    return markBits(size) >= Versions.BITS;
  }

  default long mark(long version, int size) {
    return holdsWholeVersion(size) ? version : version & ((1L << markBits(size)) - 1);
  }
}
