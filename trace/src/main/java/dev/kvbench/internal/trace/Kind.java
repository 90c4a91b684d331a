package dev.kvbench.internal.trace;

/** What an application did to a key or a range. */
public enum Kind {
  GET,
  PUT,
  DELETE,
  MERGE,
  /** Deletes from the key up to the upper bound. An empty one leaves that end open. */
  DELETE_RANGE,
  /** Positions an iterator and steps it in one direction. */
  WALK;

  /** Returns whether it changes what the store holds. */
  public boolean writes() {
    return this != GET && this != WALK;
  }
}
