package dev.kvbench.internal.loop;

/** What the {@link MapEngine} gets wrong. Unless it says so, the store itself stays right. */
enum Fault {
  NONE,
  /** The store keeps a key's first overwrite. */
  DROPS_REPEATED_OVERWRITES,
  /** The store loses one put, some way into the run. */
  DROPS_ONE_PUT,
  SEEKS_PAST_A_KEY_AFTER_A_DELETE,
  SKIPS_ONE_ROW_IN_TEN,
  RANGES_RETURN_OLD_VALUES,
  RANGES_HIDE_NEW_KEYS,
  OTHER_THREADS_READ_OLD_VALUES,
  MISSES_OWN_PUTS,
  ONE_GET_IS_OLD,
  MISSES_THE_LAST_MERGE,
  /** The store puts an operand before the earlier ones. */
  PREPENDS_MERGES,
  FINDS_NOTHING_AT_ABSENT_KEYS,
  MULTI_GET_MISSES_ITS_LAST_KEY,
  MULTI_GET_RETURNS_OLD_VALUES,
  RUNS_PAST_ITS_BOUND,
  STARTS_BACKWARDS_ONE_KEY_LOW,
  /** The store keeps the last key of a deleted range. */
  DELETES_ONE_KEY_TOO_FEW,
  /** The store lets transactions overwrite each other. */
  LOSES_UPDATES,
  /** The store takes only the first write of some transactions. */
  COMMITS_HALF,
  SNAPSHOTS_SEE_LATER_WRITES
}
