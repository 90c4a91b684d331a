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
  UNDECLARED_DURABILITY("durability fsync"),
  TAKES_ANY_OPTION("an unknown option");

  private final String caughtBy;

  Fault(String caughtBy) {
    this.caughtBy = caughtBy;
  }

  String caughtBy() {
    return caughtBy;
  }
}
