package dev.kvbench.internal.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Bytes;
import java.util.Arrays;

/** Keys that are a prefix, zero-padded decimal digits and perhaps a zero byte. */
final class DecimalKeys implements Keys {
  private static final int MOST_DIGITS = 19;
  static final int USUAL_WIDTH = 16;
  private static final int LAST_DIGIT = Long.SIZE - Byte.SIZE;
  static final long EIGHT_DIGITS = 100_000_000;
  private static final long NO_HIGH_PART = -EIGHT_DIGITS;
  private static final long ZEROS = 0x3030303030303030L;
  private static final long HIGH_NIBBLES = 0xf0f0f0f0f0f0f0f0L;

  private final int prefix;
  private final int width;
  private final int suffix;
  private final boolean widens;
  private final boolean hashed;

  /** The default format, whose first 100M keys are read without a loop. */
  private final boolean usual;

  private final byte[] blank;
  private final byte[] bytes;
  private final Bytes key = new Bytes();
  private final Bytes start = new Bytes();

  /** What the digits before the last eight stand for. Most keys share them with the one before. */
  private long highPart = NO_HIGH_PART;

  private int lowAt;

  private DecimalKeys(String prefix, int width, int suffix, boolean widens, boolean hashed) {
    this.prefix = prefix.length();
    this.width = width;
    this.suffix = suffix;
    this.widens = widens;
    this.hashed = hashed;
    this.usual = prefix.isEmpty() && width == USUAL_WIDTH && suffix == 0;
    byte[] text =
        (prefix + "0".repeat(widens ? Math.max(width, MOST_DIGITS) : width)).getBytes(UTF_8);
    this.blank = Arrays.copyOf(text, text.length + suffix + 1);
    this.bytes = blank.clone();
  }

  static Keys fixed(String prefix, int size, int zeroBytes) {
    return new DecimalKeys(prefix, size - prefix.length() - zeroBytes, zeroBytes, false, false);
  }

  static Keys ycsb(int leastSize, boolean hashed) {
    return new DecimalKeys("user", Math.max(1, leastSize - 4), 0, true, hashed);
  }

  /** The absolute value of FNV-1a over the number's 8 bytes, low first. */
  static long ycsbHash(long number) {
    long hash = 0xcbf29ce484222325L;
    for (int shift = 0; shift < Long.SIZE; shift += 8) {
      hash = (hash ^ ((number >>> shift) & 0xff)) * 0x100000001b3L;
    }
    return Math.abs(hash) & Long.MAX_VALUE;
  }

  @Override
  public long id(long index) {
    return hashed ? ycsbHash(index) : index;
  }

  @Override
  public long tail(long id) {
    return eightDigits(id < EIGHT_DIGITS ? id : id % EIGHT_DIGITS);
  }

  @Override
  public Bytes key(long id) {
    return key(id, tail(id));
  }

  @Override
  public Bytes key(long id, long tail) {
    long low = id - highPart;
    if (low >= 0 && low < EIGHT_DIGITS) {
      Words.put(bytes, lowAt, tail);
      return key;
    }
    return spellOut(id);
  }

  @Override
  public Bytes prefix(long id, long span) {
    int digits = width;
    for (long rest = span; rest > 1 && digits > 0; rest /= 10) {
      digits--;
    }
    return start.wrap(key(id).array(), 0, prefix + digits);
  }

  private Bytes spellOut(long id) {
    int digits = digitsOf(id);
    if (widens) {
      // A shorter key's spare byte may have taken the place of a leading zero.
      System.arraycopy(blank, 0, bytes, 0, blank.length);
    }
    int end = prefix + digits;
    int start = end - Math.min(digits, MOST_DIGITS);
    long rest = id;
    int at = end;
    for (; at - start >= 8; rest /= EIGHT_DIGITS) {
      at -= 8;
      Words.put(bytes, at, eightDigits(rest % EIGHT_DIGITS));
    }
    for (; at > start; rest /= 10) {
      bytes[--at] = (byte) ('0' + rest % 10);
    }
    lowAt = end - 8;
    highPart = widens || digits < 8 ? NO_HIGH_PART : id - id % EIGHT_DIGITS;
    return key.wrap(bytes, 0, end + suffix);
  }

  @Override
  public long idOf(Bytes found) {
    if (usual
        && found.length() == USUAL_WIDTH
        && Words.get(found.array(), found.offset()) == ZEROS) {
      long word = Words.get(found.array(), found.offset() + Long.BYTES);
      return areDigits(word) ? numberOf(word) : FOREIGN;
    }
    return anyIdOf(found);
  }

  boolean isUsual() {
    return usual;
  }

  /** Returns the eight digits of the number after one whose digits are known. */
  static long nextDigits(long digits, long number) {
    return digits >>> LAST_DIGIT == '9' ? eightDigits(number + 1) : digits + (1L << LAST_DIGIT);
  }

  private long anyIdOf(Bytes found) {
    int digits = found.length() - prefix - suffix;
    if (digits != width && (!widens || digits < width || digits > MOST_DIGITS)) {
      return FOREIGN;
    }
    byte[] array = found.array();
    int fixed = prefix + Math.max(0, digits - MOST_DIGITS);
    int at = found.offset() + fixed;
    int end = found.offset() + prefix + digits;
    if ((fixed > 0 && !Arrays.equals(array, found.offset(), at, blank, 0, fixed))
        || (suffix > 0 && array[end] != 0)) {
      return FOREIGN;
    }
    long id = 0;
    for (; end - at >= 8; at += 8) {
      long word = Words.get(array, at);
      if (!areDigits(word)) {
        return FOREIGN;
      }
      id = id * EIGHT_DIGITS + numberOf(word);
    }
    for (; at < end; at++) {
      if (array[at] < '0' || array[at] > '9') {
        return FOREIGN;
      }
      id = id * 10 + array[at] - '0';
    }
    return id >= 0 && digits == digitsOf(id) ? id : FOREIGN;
  }

  @Override
  public long rank(long id) {
    if (!widens || width >= MOST_DIGITS) {
      return id;
    }
    // Counts the digit strings that sort before this one, which only fits 64 bits unsigned.
    int digits = digitsOf(id);
    long below = 1;
    for (int place = digits; place < MOST_DIGITS; place++) {
      below = below * 10 + 1;
    }
    long rank = digits;
    for (long rest = id; rest > 0; rest /= 10) {
      rank += rest % 10 * below;
      below = below * 10 + 1;
    }
    return rank + Long.MIN_VALUE;
  }

  @Override
  public boolean isOrdered() {
    return !hashed && (!widens || width >= MOST_DIGITS);
  }

  private int digitsOf(long id) {
    if (!widens) {
      return width;
    }
    int digits = 1;
    for (long power = 10; digits < MOST_DIGITS && id >= power; power *= 10) {
      digits++;
    }
    return Math.max(width, digits);
  }

  /** Splits a number in lanes of 4, then 2, then 1 digit, dividing all lanes at once. */
  static long eightDigits(long number) {
    long high = (number * 109_951_163L) >>> 40;
    long fours = high | ((number - high * 10_000) << 32);
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007f0000007fL;
    long twos = hundreds | ((fours - hundreds * 100) << 16);
    long tens = ((twos * 103) >>> 10) & 0x000f000f000f000fL;
    return tens | ((twos - tens * 10) << 8) | ZEROS;
  }

  private static boolean areDigits(long word) {
    return (word & HIGH_NIBBLES) == ZEROS && ((word + 0x0606060606060606L) & HIGH_NIBBLES) == ZEROS;
  }

  private static long numberOf(long eightDigits) {
    long ones = eightDigits - ZEROS;
    long twos = (ones * 10 + (ones >>> 8)) & 0x00ff00ff00ff00ffL;
    long fours = (twos * 100 + (twos >>> 16)) & 0x0000ffff0000ffffL;
    return (fours * 10_000 + (fours >>> 32)) & 0xffffffffL;
  }
}
