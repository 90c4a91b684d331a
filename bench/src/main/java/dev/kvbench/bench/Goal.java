package dev.kvbench.bench;

/** What {@link Benchmark#tune} aims at. */
public enum Goal {
  /** The most operations a second, counting the time until the store has settled. */
  THROUGHPUT,
  /** The lowest 99th percentile of latency, of the operation where that is highest. */
  P99,
  /** The least size on disk. */
  SIZE,
  /** The fewest bytes written to disk for each byte written to the store. */
  WRITE_AMPLIFICATION
}
