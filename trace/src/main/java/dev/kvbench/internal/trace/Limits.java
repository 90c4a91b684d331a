package dev.kvbench.internal.trace;

/** The most that a trace of any format may hold, so that no field can exhaust the memory. */
public final class Limits {
  /** The bytes of a key or a bound, and of a text. */
  public static final int KEY_BYTES = 1 << 20;

  /** The bytes of a value. */
  public static final int VALUE_BYTES = 64 << 20;

  /** The bytes that a reader holds at once: a block, or one of RocksDB's records. */
  public static final int BLOCK_BYTES = 128 << 20;

  /** The number of spaces. */
  public static final int SPACES = 1 << 16;

  /** The number of threads. Further ones share numbers with the first. */
  public static final int THREADS = 1 << 16;

  /** The time of an operation, which is 100 years. In nanoseconds it still fits a long. */
  public static final long MICROS = 100 * 365 * 86_400L * 1_000_000;

  private Limits() {}

  /** Returns {@code number}, or throws a {@link BadTrace} if it is not from 0 to {@code limit}. */
  public static int check(String what, long number, int limit) {
    if (number < 0 || number > limit) {
      throw new BadTrace(
          what + " is " + Long.toUnsignedString(number) + ", over the limit of " + limit);
    }
    return (int) number;
  }
}
