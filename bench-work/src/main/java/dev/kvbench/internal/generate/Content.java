package dev.kvbench.internal.generate;

/** What a key holds, in place of its bytes: which put, and which operands after that. Reused. */
public final class Content {
  private static final int COUNT_BITS = 28;
  private static final long SPREAD = 0x9e3779b97f4a7c15L;

  private long base = Versions.ABSENT;
  private long operands;

  /** Returns what an operand with this mark adds to {@link #operands()}. */
  static long summand(long mark) {
    return (Rng.mix(mark) << COUNT_BITS) + 1;
  }

  /** Replaces all of it. */
  public Content set(long newBase, long newOperands) {
    base = newBase;
    operands = newOperands;
    return this;
  }

  /** Returns the mark of the put, {@link Versions#EMPTY} or {@link Versions#ABSENT}. */
  public long base() {
    return base;
  }

  /** Returns a sum over the operands, which does not depend on their order. */
  public long operands() {
    return operands;
  }

  /** Returns the number of operands. */
  public long merges() {
    return operands & ((1 << COUNT_BITS) - 1);
  }

  /** Hashes what does not depend on how threads were scheduled. It is not cryptographic. */
  public long print(long id, Versions versions) {
    return Rng.mix(Rng.mix(id * SPREAD + operands) + versions.settled(base));
  }
}
