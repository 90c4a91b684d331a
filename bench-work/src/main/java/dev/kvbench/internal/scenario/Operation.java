package dev.kvbench.internal.scenario;

/** What a phase can do. */
public enum Operation {
  PUT("put"),
  /** A put of a key beyond the key space, which no one has written. */
  INSERT("put"),
  GET("get"),
  /** A get of a key that is never written, though it sorts among those that are. */
  GET_MISSING("get"),
  DELETE("delete"),
  SEEK("seek"),
  RANGE("range"),
  SCAN("scan"),
  MERGE("merge"),
  READ_MODIFY_WRITE("readModifyWrite"),
  COMPACT("compact");

  private final String resultName;

  Operation(String resultName) {
    this.resultName = resultName;
  }

  /** Returns the name under which results count it. */
  public String resultName() {
    return resultName;
  }

  /** Returns whether it changes what the store holds. */
  public boolean writes() {
    return this == PUT
        || this == INSERT
        || this == DELETE
        || this == MERGE
        || this == READ_MODIFY_WRITE;
  }

  /** Returns whether it means nothing on an empty store. */
  boolean needsData() {
    return this != PUT && this != INSERT && this != MERGE;
  }

  /** Returns whether it passes over the whole store once, and so is a phase of its own. */
  public boolean isWholeStore() {
    return this == SCAN || this == COMPACT;
  }
}
