package dev.kvbench.api;

/**
 * What a store may do with its engine's own call, by emulation or not at all: see {@link Support}.
 */
public enum Ability {
  /** {@link Session#multiGet}. */
  MULTI_GET,
  /** A {@link RangeCursor} that goes forwards. */
  BOUNDED_CURSOR,
  /** A {@link RangeCursor} that goes backwards. */
  REVERSE_CURSOR,
  /** {@link Session#deleteRange}. */
  DELETE_RANGE,
  /** {@link Session#snapshot}. */
  SNAPSHOT,
  /** {@link Session#transact}. */
  TRANSACTION,
  /** {@link KvStore#backup}. */
  BACKUP
}
