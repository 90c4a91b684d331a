package dev.kvbench.internal.scenario;

/** What values are made of. */
public enum ValueKind implements ValueSource {
  /** Compresses to about half. */
  HALF,
  /** Does not compress. */
  RANDOM,
  /** Random printable ASCII, as in YCSB. */
  TEXT,
  /** JSON objects with the same fields, which are used as a {@link ValueSample} is. */
  JSON,
  /** Each byte is one more than the last, as in benchtool. It compresses to almost nothing. */
  RAMP,
  /** For merges: a key's operands are the little-endian numbers 0, 1, 2 and so on. */
  COUNTER
}
