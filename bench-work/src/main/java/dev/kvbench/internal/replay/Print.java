package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.source.WrongAnswer;
import java.util.zip.CRC32C;

/** Takes the size and the CRC-32C of bytes as one number, which stands for them in the checks. */
final class Print {
  /** The print of a key that is not there. */
  static final long ABSENT = -1;

  /** CRC-32C's polynomial, with x^0 as the highest bit. */
  private static final int POLYNOMIAL = 0x82f63b78;

  private static final int X_TO_THE_8 = 1 << 23;

  private final CRC32C crc = new CRC32C();

  long of(Bytes bytes) {
    crc.reset();
    crc.update(bytes.array(), bytes.offset(), bytes.length());
    return (long) bytes.length() << Integer.SIZE | crc.getValue();
  }

  /** Adds a row to the digest of those before it. */
  long row(long digest, Bytes key, long value) {
    return Rng.derive(Rng.derive(digest, of(key)), value);
  }

  static int size(long print) {
    return (int) (print >> Integer.SIZE);
  }

  /** Returns the print of one value with another appended, so that the model needs no values. */
  static long joined(long head, long tail) {
    int shifted = (int) head;
    int power = X_TO_THE_8;
    for (int bytes = size(tail); bytes > 0; bytes >>= 1) {
      shifted = (bytes & 1) == 0 ? shifted : times(shifted, power);
      power = times(power, power);
    }
    long size = (long) size(head) + size(tail);
    return size << Integer.SIZE | Integer.toUnsignedLong(shifted ^ (int) tail);
  }

  private static int times(int one, int other) {
    int product = 0;
    int term = other;
    for (int left = one; left != 0; left <<= 1) {
      product ^= left < 0 ? term : 0;
      term = (term >>> 1) ^ (POLYNOMIAL & -(term & 1));
    }
    return product;
  }

  /** Says how an answer differs from the right one. */
  static WrongAnswer wrong(String question, long answer, long right) {
    String other = size(answer) == size(right) ? " other bytes" : " bytes";
    return new WrongAnswer(
        question,
        answer == ABSENT ? "nothing" : size(answer) + other,
        right == ABSENT ? "nothing" : "the " + size(right) + " bytes that were written last");
  }
}
