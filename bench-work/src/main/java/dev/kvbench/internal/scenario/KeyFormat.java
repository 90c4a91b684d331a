package dev.kvbench.internal.scenario;

/** How a key's index becomes its bytes. */
public enum KeyFormat {
  /** Zero-padded decimal. */
  DECIMAL,
  /** {@code k}, then zero-padded decimal. */
  K_DECIMAL,
  /** Zero-padded decimal, then a zero byte. */
  BENCHTOOL,
  /** The zero-padded hex of the index's 32-bit byte swap, then a zero byte. */
  BENCHTOOL_HEX,
  LITTLE_ENDIAN,
  BIG_ENDIAN,
  /** {@code user}, then a hash of the index in decimal; the key size is a minimum. */
  YCSB,
  /** {@code user}, then the index in decimal; the key size is a minimum. */
  YCSB_ORDERED;

  /** Returns whether keys sort by index, so that a run of indexes is a range of keys. */
  boolean sortsByIndex() {
    return hasPrefixes() || this == BIG_ENDIAN;
  }

  /** Returns whether filler may follow the number. */
  boolean mayVary() {
    return this == DECIMAL || this == K_DECIMAL || this == BIG_ENDIAN || this == LITTLE_ENDIAN;
  }

  boolean hasPrefixes() {
    return this == DECIMAL || this == K_DECIMAL || this == BENCHTOOL;
  }

  /** Returns the least key size that tells {@code keys} keys apart. */
  int leastSize(long keys) {
    int digits = Long.toString(keys - 1).length();
    return switch (this) {
      case DECIMAL -> digits;
      case K_DECIMAL, BENCHTOOL -> digits + 1;
      case BENCHTOOL_HEX -> 9;
      case LITTLE_ENDIAN, BIG_ENDIAN -> (Long.toHexString(keys - 1).length() + 1) / 2;
      case YCSB, YCSB_ORDERED -> 1;
    };
  }
}
