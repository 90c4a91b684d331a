package dev.kvbench.internal.generate;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.KeyParts;

/**
 * Writes and reads one thread's keys. A key's <em>id</em> is the number that can be read back from
 * its bytes: its index, except in YCSB's hashed format and where a part grows.
 */
public interface Keys {
  /** What {@link #idOf} returns for bytes that are no key of this format. */
  long FOREIGN = -1;

  /** Returns keys of a dataset's format. */
  static Keys of(Dataset data) {
    KeyParts parts = data.keyParts();
    if (parts != null) {
      return new PartKeys(parts, data.longestKey());
    }
    Keys numbers = numbers(data.keyFormat(), data.numberBytes());
    return data.keySize().isFixed()
        ? numbers
        : new VaryingKeys(numbers, data.numberBytes(), data.keySize());
  }

  private static Keys numbers(KeyFormat format, int size) {
    return switch (format) {
      case DECIMAL -> DecimalKeys.fixed("", size, 0);
      case K_DECIMAL -> DecimalKeys.fixed("k", size, 0);
      case BENCHTOOL -> DecimalKeys.fixed("", size, 1);
      case YCSB -> DecimalKeys.ycsb(size, true);
      case YCSB_ORDERED -> DecimalKeys.ycsb(size, false);
      case BENCHTOOL_HEX -> new SwappedHexKeys(size);
      case LITTLE_ENDIAN -> new BinaryKeys(size, false);
      case BIG_ENDIAN -> new BinaryKeys(size, true);
    };
  }

  /** Returns the id of the key with this index. */
  default long id(long index) {
    return index;
  }

  /** Returns the key, valid until the next call. One spare byte follows it in its array. */
  Bytes key(long id);

  /** Returns the same key, more quickly for knowing its {@link #tail}. */
  default Bytes key(long id, long tail) {
    return key(id);
  }

  /** Returns the part of a key that can be worked out ahead, without a buffer. */
  default long tail(long id) {
    return 0;
  }

  /** Returns what a key shares with the others of its {@code span} ids, valid as {@link #key}. */
  default Bytes prefix(long id, long span) {
    throw new UnsupportedOperationException("these keys have no prefixes");
  }

  /** Returns a key's id, or {@link #FOREIGN}. */
  long idOf(Bytes key);

  /** Returns a number that sorts as the key's bytes do. */
  long rank(long id);

  /** Returns whether the keys sort by index. */
  boolean isOrdered();
}
