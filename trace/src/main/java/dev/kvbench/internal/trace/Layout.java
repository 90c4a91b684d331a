package dev.kvbench.internal.trace;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.zip.CRC32C;

/** The numbers of kvbench's own format, which docs/formats.md describes. */
final class Layout {
  static final byte[] MAGIC = "KVBTRACE".getBytes(US_ASCII);
  static final int VERSION = 1;
  static final int FILE_HEADER = 12;
  static final int BLOCK_HEADER = 20;

  /** The size at which a writer ends a block. It stays in the CPU's cache. */
  static final int BLOCK_TARGET = 256 << 10;

  static final int GET = 1;
  static final int PUT = 2;
  static final int DELETE = 3;
  static final int MERGE = 4;
  static final int DELETE_RANGE = 5;
  static final int WALK = 6;
  static final int TIME = 8;
  static final int SPACE = 9;
  static final int OPTIONS = 10;
  static final int ROW = 11;
  static final int LACKS_ROWS = 12;
  static final int NOTE = 13;
  static final int NOT_UNDERSTOOD = 14;
  static final int END = 15;

  static final int TYPE_BITS = 0x0f;
  static final int JOINED = 0x10;
  static final int BACKWARD = 0x20;
  static final int EXHAUSTED = 0x40;

  /** The forms of a value, beside a percentage. */
  static final int SIZE_ALONE = 254;

  static final int BYTES_FOLLOW = 255;

  private Layout() {}

  static int checksum(byte[] array, int offset, int length) {
    CRC32C crc = new CRC32C();
    crc.update(array, offset, length);
    return (int) crc.getValue();
  }
}
