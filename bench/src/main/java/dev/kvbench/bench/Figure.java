package dev.kvbench.bench;

/** What a gate can set a limit on. */
public enum Figure {
  THROUGHPUT,
  /** Throughput that also counts the flushes and compactions left to do. */
  SETTLED,
  /** The 99th percentile of latency. */
  P99,
  /** Peak RSS. */
  MEMORY,
  WRITE_AMPLIFICATION
}
