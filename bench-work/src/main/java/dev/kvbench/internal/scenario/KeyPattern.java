package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;

/** The order in which a phase picks keys. */
public enum KeyPattern {
  SEQ,
  REVERSE,
  RANDOM,
  UNIFORM,
  ZIPFIAN,
  LATEST,
  HOTSPOT,
  REUSE,
  TIMESTAMP,
  /** Each part of a key by its own popularity. */
  PARTS,
  /** Hot and cold ranges of keys, as in db_bench's workload of that name. */
  MIXGRAPH,
  YCSB_ZIPFIAN,
  BENCHTOOL_RANDOM,
  BENCHTOOL_ZIPFIAN;

  /** Reads a name; benchtool's {@code sequential} is {@code seq}. */
  public static KeyPattern parse(String what, String name) {
    return Names.normalise(name).equals("sequential")
        ? SEQ
        : Names.parse(what, KeyPattern.class, name);
  }

  /** Returns whether it takes every key once before it takes any again. */
  boolean eachKeyOnce() {
    return isAscending() || this == REVERSE || this == RANDOM;
  }

  /** Returns whether n picks are the indexes below n. */
  public boolean isAscending() {
    return this == SEQ || this == TIMESTAMP || this == BENCHTOOL_RANDOM;
  }

  /** Returns the key format that goes with it unless another is given. */
  KeyFormat format() {
    return switch (this) {
      case BENCHTOOL_RANDOM -> KeyFormat.BENCHTOOL_HEX;
      case BENCHTOOL_ZIPFIAN -> KeyFormat.BENCHTOOL;
      default -> KeyFormat.DECIMAL;
    };
  }
}
