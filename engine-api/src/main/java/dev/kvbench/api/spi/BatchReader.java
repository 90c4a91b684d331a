package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;

/**
 * Walks the writes of a batch in their order, without allocating. Not thread-safe: keep one for
 * each session.
 *
 * <pre>{@code
 * for (batch.wrap(packed, length); batch.next(); ) {
 *   switch (batch.kind()) {
 *     case PUT -> put(batch.key(), batch.value());
 *     case DELETE -> delete(batch.key());
 *     case MERGE -> merge(batch.key(), batch.value());
 *   }
 * }
 * }</pre>
 */
public final class BatchReader {
  /** What a write does. */
  public enum Kind {
    /** Stores the value. */
    PUT,
    /** Removes the key. The value is empty. */
    DELETE,
    /** Appends the value to the key's. */
    MERGE
  }

  private final Bytes key = new Bytes();
  private final Bytes value = new Bytes();
  private byte[] packed = {};
  private int length;
  private int next;
  private byte kind;
  private boolean merges;

  /** Makes a reader of no writes. */
  public BatchReader() {}

  /**
   * Checks a whole batch, so that none of a bad one is applied, and stands before its first write.
   *
   * @return this reader
   * @throws IllegalArgumentException if a write is of an unknown kind or cut off
   */
  public BatchReader wrap(byte[] packed, int length) {
    this.length = 0;
    merges = false;
    long end = 0;
    while (end <= length - Packed.WRITE_HEADER) {
      int at = (int) end;
      switch (packed[at]) {
        case Packed.PUT, Packed.DELETE -> {}
        case Packed.MERGE -> merges = true;
        default -> throw Packed.unknownKind(packed[at]);
      }
      end +=
          Packed.WRITE_HEADER
              + Integer.toUnsignedLong(Packed.getInt(packed, at + 1))
              + Integer.toUnsignedLong(Packed.getInt(packed, at + 5));
    }
    if (end != length) {
      throw new IllegalArgumentException("the last write of a batch is cut off");
    }
    // Skipping the store spares the collector's write barrier.
    if (this.packed != packed) {
      this.packed = packed;
    }
    this.length = length;
    next = 0;
    return this;
  }

  /** Returns whether any write of the batch is a merge. */
  public boolean hasMerges() {
    return merges;
  }

  /** Moves to the next write, and returns whether there is one. */
  public boolean next() {
    if (next >= length) {
      return false;
    }
    kind = packed[next];
    key.wrap(packed, next + Packed.WRITE_HEADER, Packed.getInt(packed, next + 1));
    value.wrap(packed, key.offset() + key.length(), Packed.getInt(packed, next + 5));
    next = value.offset() + value.length();
    return true;
  }

  /** Returns what the write does. */
  public Kind kind() {
    return switch (kind) {
      case Packed.PUT -> Kind.PUT;
      case Packed.DELETE -> Kind.DELETE;
      default -> Kind.MERGE;
    };
  }

  /** Returns a view of the write's key, which {@link #next} moves. */
  public Bytes key() {
    return key;
  }

  /** Returns a view of the write's value or operand, which {@link #next} moves. */
  public Bytes value() {
    return value;
  }
}
