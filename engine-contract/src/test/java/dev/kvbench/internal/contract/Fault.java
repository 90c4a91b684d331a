package dev.kvbench.internal.contract;

/** A way for an engine to be wrong, and the start of the name of a check that must notice. */
enum Fault {
  DROPS_OVERWRITE("a get returns"),
  IGNORES_DELETE("a delete removes"),
  RETURNS_NEIGHBOUR("a get returns"),
  IGNORES_OFFSET("sessions take views"),
  EMPTY_IS_ABSENT("an empty value"),
  TRUNCATES_VALUES("values of every size"),
  MERGE_PREPENDS("a merge appends"),
  MERGE_RACES("merges into one key"),
  BATCH_BACKWARDS("a batch applies"),
  BATCH_IN_PIECES("no reader sees half"),
  SIGNED_ORDER("binary keys"),
  SEEK_LANDS_LATE("a seek lands"),
  SEEKS_ONLY_FORWARD("1000 random operations"),
  RANGE_ENDS_EARLY("a scan stops"),
  PAGE_OVERRUNS("pages keep"),
  NO_SNAPSHOT("a snapshot cursor"),
  CLOSE_LOSES_WRITES("a close loses"),
  COMPACTION_LOSES_A_KEY("compacting keeps"),
  COUNTS_NOTHING("statistics are kept"),
  SILENT_SUBSTITUTE("compression zstd"),
  REPLACES_A_DECLARED_DURABILITY("durability fsync"),
  TAKES_ANY_OPTION("an unknown option"),
  DELETE_FAILS("a delete removes"),
  REUSED_SEEK_LANDS_LATE_IN_2000_ROWS("random seeks"),
  LOSES_ONE_MERGE_IN_10000("none of 40000"),
  MULTI_GET_SORTS("a multi-get answers"),
  MULTI_GET_FILLS_UP("a multi-get takes"),
  UPPER_BOUND_IS_INSIDE("a bounded cursor has"),
  BOUND_IS_CUT_SHORT("a bounded cursor finds"),
  RANGES_READ_LIVE("a bounded cursor sees no"),
  BACKWARD_MISSES_LOWER_BOUND("a backward cursor has"),
  BOUND_ENDS_AT_ZERO("a backward cursor seeks"),
  BACKWARD_PAGES_LEAVE_A_GAP("a backward cursor's pages"),
  TURNING_SKIPS_A_ROW("random ranges"),
  RANGE_DELETE_TAKES_UPPER_BOUND("a range delete removes"),
  RANGE_DELETE_GUESSES_THE_END("a range delete may be open"),
  RANGE_DELETE_STRIKES_AGAIN("a range delete spares"),
  RANGE_DELETE_IN_PIECES("no reader sees half a range"),
  SNAPSHOT_GETS_LIVE("no read of a snapshot"),
  SNAPSHOT_MULTI_GETS_LIVE("no read of a snapshot"),
  COMPACTION_IGNORES_SNAPSHOTS("snapshots of several"),
  SNAPSHOT_IS_TORN("a snapshot is of one moment"),
  TRANSACTION_MISSES_OWN_WRITES("a transaction sees"),
  TRANSACTION_WRITES_EARLY("a transaction sees"),
  ROLLBACK_COMMITS("a transaction that throws"),
  TRANSACTION_READS_LIVE("a transaction reads one"),
  ONLY_WRITES_CONFLICT("two transactions"),
  ABSENT_READS_NEVER_CONFLICT("two transactions"),
  DELETES_NEVER_CONFLICT("a transaction undoes"),
  LOSES_ONE_COMMIT_IN_5000("transactions on 4"),
  BACKUP_MISSES_THE_MEMTABLE("a backup opens"),
  BACKUP_SHARES_THE_STORE("a backup opens"),
  BACKUP_IS_TORN("a backup is of one moment");

  private final String caughtBy;

  Fault(String caughtBy) {
    this.caughtBy = caughtBy;
  }

  String caughtBy() {
    return caughtBy;
  }
}
