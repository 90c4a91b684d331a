package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;

/** Reads the bytes of RocksDB's {@code WriteBatch}, whose tags stand in its db/dbformat.h. */
public final class WriteBatches {
  private static final int HEADER_BYTES = 12;
  private static final int PUT_TIME_BYTES = 8;

  /** Hears of a batch's entries in their order. The views are valid only during the call. */
  public interface Writes {
    /**
     * Takes a write.
     *
     * @param family the id of the column family
     * @param value the value, the operand or the end of the range; empty for a delete
     */
    void write(Kind kind, int family, Bytes key, Bytes value);

    /** Takes the name of a kind of write that a trace cannot hold. */
    void notUnderstood(String what);
  }

  private WriteBatches() {}

  /**
   * Reads a whole batch. A single delete counts as a delete, and a timed put as a put.
   *
   * @throws BadTrace if the bytes are no batch
   */
  public static void read(Bytes batch, Writes to) {
    Fields in = new Fields().over(batch);
    Bytes key = new Bytes();
    Bytes value = new Bytes();
    // The header's count leaves out log data, so it cannot end the loop.
    in.bytes(HEADER_BYTES, value);
    while (in.more()) {
      int tag = in.u8();
      int family =
          switch (tag) {
            case 0x04, 0x05, 0x06, 0x08, 0x0e, 0x10, 0x17, 0x19 -> (int) in.varint();
            default -> 0;
          };
      switch (tag) {
        case 0x01, 0x05 -> to.write(Kind.PUT, family, in.string(key), in.string(value));
        case 0x02, 0x06 -> to.write(Kind.MERGE, family, in.string(key), in.string(value));
        case 0x00, 0x04, 0x07, 0x08 ->
            to.write(Kind.DELETE, family, in.string(key), in.bytes(0, value));
        case 0x0f, 0x0e -> {
          in.string(key);
          // To RocksDB an empty end is before all keys. To a trace it would be after them.
          if (in.string(value).length() > 0) {
            to.write(Kind.DELETE_RANGE, family, key, value);
          }
        }
        case 0x18, 0x19 -> {
          in.string(key);
          int size = Math.max(0, in.string(value).length() - PUT_TIME_BYTES);
          to.write(Kind.PUT, family, key, value.wrap(value.array(), value.offset(), size));
        }
        case 0x11, 0x10, 0x16, 0x17 -> {
          in.string(key);
          in.string(value);
          to.notUnderstood(tag < 0x16 ? "a blob index in a batch" : "wide columns in a batch");
        }
        // Log data, and the marks of two-phase commits, change no row.
        case 0x03, 0x0a, 0x0b, 0x0c -> in.string(value);
        case 0x15 -> {
          in.string(value);
          in.string(value);
        }
        case 0x09, 0x0d, 0x12, 0x13 -> {}
        default -> throw new BadTrace("a batch holds a write of the unknown kind " + tag);
      }
    }
  }
}
