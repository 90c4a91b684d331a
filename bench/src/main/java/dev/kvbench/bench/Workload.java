package dev.kvbench.bench;

/** What a scenario does. Unless it writes to an empty store, its keys are loaded first. */
public enum Workload {
  /** Puts into an empty store. */
  WRITE,
  OVERWRITE,
  READ,
  /** Gets of keys that are not there. */
  READ_MISSING,
  /** Gets and puts, by default half each. */
  MIXED,
  WRITE_THEN_READ,
  READ_MODIFY_WRITE,
  DELETE,
  SEEK,
  RANGE,
  /** One pass over the whole store. */
  SCAN,
  /** Appends, into an empty store. */
  MERGE,
  COMPACT,
  MULTI_GET,
  PREFIX,
  REVERSE_RANGE,
  DELETE_RANGE,
  /** Transactions that move an amount between two keys. */
  TRANSFER
}
