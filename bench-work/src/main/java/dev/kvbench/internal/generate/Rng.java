package dev.kvbench.internal.generate;

/** SplitMix64: small, quick, and the same on every Java version. */
public final class Rng {
  private static final long STEP = 0x9e3779b97f4a7c15L;

  private long state;

  /** Starts a stream. */
  public Rng(long seed) {
    state = seed;
  }

  /** Scrambles 64 bits, one to one. */
  public static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }

  /** Returns an unrelated seed for each {@code branch}. */
  public static long derive(long seed, long branch) {
    return mix(mix(seed + STEP) + branch * STEP);
  }

  /** Maps random bits evenly to the numbers below {@code bound}. */
  static long reduce(long bits, long bound) {
    return Math.multiplyHigh(bits >>> 1, bound << 1);
  }

  /** Returns what a stream from this seed gives after {@code position} earlier draws. */
  static long at(long seed, long position) {
    return mix(seed + (position + 1) * STEP);
  }

  long next() {
    state += STEP;
    return mix(state);
  }

  long below(long bound) {
    return reduce(next(), bound);
  }

  /** Returns a number from 0 up to 1. */
  double unit() {
    return (double) (next() >>> 11) * 0x1.0p-53;
  }

  void restart(long seed) {
    state = seed;
  }
}
