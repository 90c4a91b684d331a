package dev.kvbench.bench;

/** The order in which keys are picked. */
public enum KeyPattern {
  SEQ,
  REVERSE,
  /** Each key once, shuffled. */
  RANDOM,
  /** Any key each time. */
  UNIFORM,
  ZIPFIAN,
  /** Zipfian by age. */
  LATEST,
  HOTSPOT,
  /** Mostly a key that the thread has used before. */
  REUSE,
  /** Ascending, with the threads interleaved. */
  TIMESTAMP,
  /** Each part of a key by its own popularity. */
  PARTS,
  /** Hot and cold ranges, as in db_bench's workload of that name. */
  MIXGRAPH,
  YCSB_ZIPFIAN,
  BENCHTOOL_RANDOM,
  BENCHTOOL_ZIPFIAN
}
