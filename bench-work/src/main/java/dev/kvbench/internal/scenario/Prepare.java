package dev.kvbench.internal.scenario;

/** What happens between the load and the first phase. */
public enum Prepare {
  NONE,
  SETTLE,
  COMPACT
}
