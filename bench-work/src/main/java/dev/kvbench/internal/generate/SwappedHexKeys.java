package dev.kvbench.internal.generate;

import dev.kvbench.api.Bytes;
import java.util.Arrays;
import java.util.HexFormat;

/** benchtool's "random" keys: the zero-padded hex of the index's byte swap, then a zero byte. */
final class SwappedHexKeys implements Keys {
  private static final int DIGITS = 8;

  private final byte[] bytes;
  private final int start;
  private final Bytes key = new Bytes();

  SwappedHexKeys(int size) {
    bytes = new byte[size + 1];
    start = size - 1 - DIGITS;
    Arrays.fill(bytes, 0, start, (byte) '0');
  }

  @Override
  public Bytes key(long id) {
    long swapped = rank(id);
    for (int i = DIGITS - 1; i >= 0; i--, swapped >>>= 4) {
      int digit = (int) swapped & 15;
      bytes[start + i] = (byte) ('0' + digit + (((9 - digit) >> 31) & ('a' - '0' - 10)));
    }
    return key.wrap(bytes, 0, bytes.length - 1);
  }

  @Override
  public long idOf(Bytes found) {
    byte[] array = found.array();
    int at = found.offset() + start;
    if (found.length() != bytes.length - 1
        || array[at + DIGITS] != 0
        || !Arrays.equals(array, found.offset(), at, bytes, 0, start)) {
      return FOREIGN;
    }
    long swapped = 0;
    for (int i = at; i < at + DIGITS; i++) {
      if (!HexFormat.isHexDigit(array[i]) || (array[i] & 0x20) == 0) {
        return FOREIGN;
      }
      swapped = (swapped << 4) | HexFormat.fromHexDigit(array[i]);
    }
    return rank(swapped);
  }

  @Override
  public long rank(long id) {
    return Integer.toUnsignedLong(Integer.reverseBytes((int) id));
  }

  @Override
  public boolean isOrdered() {
    return false;
  }
}
