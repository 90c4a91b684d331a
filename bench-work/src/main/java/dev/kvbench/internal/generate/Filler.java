package dev.kvbench.internal.generate;

/**
 * The letters that bring a key to its size. Each holds 5 random bits, so they compress about as
 * well as a UUID or a hash in text.
 */
final class Filler {
  private static final long RANDOM_BITS = 0x2f2f2f2f2f2f2f2fL;
  private static final long FIRST_LETTERS = 0x4141414141414141L;

  private Filler() {}

  /** Writes from {@code at} up to {@code end}, and may spoil the 7 bytes after that. */
  static void write(byte[] array, int at, int end, long seed) {
    for (int i = at; i < end; i += Long.BYTES) {
      Words.put(array, i, word(seed, i - at));
    }
  }

  static boolean matches(byte[] array, int at, int end, long seed) {
    for (int i = at; i < end; i += Long.BYTES) {
      if (Words.head(array, i, end - i) != Words.truncate(word(seed, i - at), end - i)) {
        return false;
      }
    }
    return true;
  }

  /** A size is the first draw from the same seed, so the letters start at the second. */
  private static long word(long seed, int offset) {
    return (Rng.at(seed, offset + 1L) & RANDOM_BITS) + FIRST_LETTERS;
  }
}
