package dev.kvbench.api;

/** What an engine does beyond the required operations. */
public enum Capability {
  /** Merges without reading the old value first. Without it, merge is a read-modify-write. */
  NATIVE_MERGE,
  /** Has writes in memory that {@link KvStore#flush()} moves to its files. */
  FLUSH,
  /** Can {@link KvStore#compact()} on request. */
  COMPACT,
  /** Keeps {@link KvStore#statistics()}. */
  STATISTICS,
  /** A cursor sees the store as it was when the cursor was opened. */
  SNAPSHOT_CURSOR,
  /** Keeps nothing, so its answers cannot be checked. It serves to measure a harness. */
  DISCARDS_DATA,
  /** Writes nothing for a put of the value that the key has already. */
  SKIPS_UNCHANGED_PUTS,
  /**
   * Keeps nothing over a close, so every store opens empty. The benchmark loads, measures and
   * checks it while it is open. It offers no durability class.
   */
  IN_MEMORY
}
