package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.ValueList;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Stamps whole values, such as the user's own, so that they keep their size and nearly all their
 * bytes. The first byte becomes the version's lowest, which with the key says which value follows.
 * The second is XORed with a check byte, and the next five with the rest of the version. Most of
 * that is zeros, which change nothing: the load alters two bytes, and a later put about five.
 *
 * <p>The first two also depend on the key, so that no key passes with the value of another.
 */
final class SampleFormat implements Pieces {
  private static final int STAMP = 7;
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  private final ValueList values;
  private final byte[] source;

  /** A prime, so that keys which are a round number apart get different values. */
  private final int period;

  /** By the lowest byte of a version, the value that key 0 gets. */
  private final int[] firsts = new int[256];

  SampleFormat(ValueList values, Versions versions, long seed) {
    this.values = values;
    this.source = values.array();
    this.period = BigInteger.valueOf(values.count() - 1L).nextProbablePrime().intValue();
    double first = new Rng(seed).unit();
    for (int low = 0; low < firsts.length; low++) {
      // Racing puts must be of one size, whichever wins. Operands all stay, so they may differ.
      int code = versions.code(low);
      int turn = code == versions.operandCode() ? low : code;
      firsts[low] = (int) ((first + turn * GOLDEN_RATIO) % 1 * period);
    }
  }

  /** Writes a value at the start of an array. */
  void write(long id, long origin, long version, byte[] array) {
    int index = index(id, version);
    int size = values.size(index);
    int from = values.start(index);
    System.arraycopy(source, from, array, 0, size);
    Words.putHead(array, 0, size, head(from, size, origin, mark(version, size)));
  }

  @Override
  public int sizeOf(long id, long origin, long version) {
    return values.size(index(id, version));
  }

  @Override
  public int sizeAt(byte[] array, int at, long id, long origin) {
    return sizeOf(id, origin, array[at] ^ origin);
  }

  @Override
  public long read(byte[] array, int at, int size, long id, long origin) {
    long low = (array[at] ^ origin) & 0xff;
    int from = values.start(index(id, low));
    long head = Words.head(array, at, size);
    long mark = ((head ^ Words.head(source, from, size)) >>> 16 << 8 | low) & Versions.MASK;
    int done = Math.min(size, Long.BYTES);
    boolean right =
        head == head(from, size, origin, mark)
            && Arrays.equals(array, at + done, at + size, source, from + done, from + size);
    return right ? mark : -1;
  }

  @Override
  public int markBits(int size) {
    return Math.max(1, Math.min(size, STAMP) - 1) * Byte.SIZE;
  }

  /** Neighbouring keys get neighbouring values, so a block repeats none and keeps their order. */
  private int index(long id, long version) {
    int index = Math.floorMod(id + firsts[(int) version & 0xff], period);
    return index < values.count() ? index : index % values.count();
  }

  /** Returns the first 8 bytes of a stamped value. */
  private long head(int from, int size, long origin, long mark) {
    long folded = mark ^ mark >>> 24;
    long check = (folded ^ folded >>> 8 ^ folded >>> 16) & 0xff;
    long stamp = (mark >>> 8 << 16 | check << 8 | (mark & 0xff)) ^ (origin & 0xffff);
    return Words.truncate((Words.head(source, from, size) & ~0xffL) ^ stamp, size);
  }
}
