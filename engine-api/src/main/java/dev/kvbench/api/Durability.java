package dev.kvbench.api;

/** What an acknowledged write survives. */
public enum Durability {
  /** A clean close. Killing the process may lose the newest writes. */
  BUFFERED,
  /** The death of the process, but not of the machine. */
  PROCESS,
  /** Power loss. */
  FSYNC
}
