package dev.kvbench.internal.generate;

import dev.kvbench.api.Bytes;

/** Keys that are the index as a binary number as wide as the key. */
final class BinaryKeys implements Keys {
  private final int size;
  private final boolean bigEndian;
  private final byte[] bytes;
  private final Bytes key = new Bytes();

  BinaryKeys(int size, boolean bigEndian) {
    this.size = size;
    this.bigEndian = bigEndian;
    this.bytes = new byte[size + 1];
  }

  @Override
  public Bytes key(long id) {
    for (int i = 0; i < Math.min(size, Long.BYTES); i++) {
      bytes[place(i)] = (byte) (id >>> (8 * i));
    }
    return key.wrap(bytes, 0, size);
  }

  @Override
  public long idOf(Bytes found) {
    if (found.length() != size) {
      return FOREIGN;
    }
    long id = 0;
    for (int i = size - 1; i >= 0; i--) {
      if (id >>> 55 != 0) {
        return FOREIGN;
      }
      id = (id << 8) | (found.array()[found.offset() + place(i)] & 0xff);
    }
    return id;
  }

  @Override
  public long rank(long id) {
    return bigEndian ? id : Long.reverseBytes(id) + Long.MIN_VALUE;
  }

  @Override
  public boolean isOrdered() {
    return bigEndian;
  }

  private int place(int significance) {
    return bigEndian ? size - 1 - significance : significance;
  }
}
