package dev.kvbench.bench;

/** What the interval says of a contender's speed against the baseline's. */
public enum Verdict {
  FASTER,
  SLOWER,
  /** The interval holds 1, or there is no interval. */
  UNDECIDED
}
