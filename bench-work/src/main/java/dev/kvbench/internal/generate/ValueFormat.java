package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Compressible;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.ValueKind;
import java.util.Arrays;

/**
 * The layout of one put's value or one merge's operand: a <em>stamp</em>, from which the key's id
 * gives the version back, and then a run of the pool that the two choose. The size depends on the
 * key and the code alone, so it is the same whichever of two racing puts wins.
 *
 * <p>A value shorter than a stamp holds only the version's low bits. What it holds is its
 * <em>mark</em>.
 */
final class ValueFormat implements Pieces {
  private static final long ODD = 0x9e3779b97f4a7c15L;
  private static final long ODD_INVERSE = 0xf1de83e19937733dL;
  private static final long SPREAD = 0xd1342543de82ef95L;
  private static final long ZEROS = 0x3030303030303030L;
  private static final int TEXT_BITS = 6;

  private final ValuePool pool;
  private final Versions versions;
  private final SizePicker sizes;
  private final long salt;
  private final boolean text;

  /** A ramp must stay a ramp, so its only stamp is the byte that it starts with. */
  private final boolean ramp;

  ValueFormat(ValuePool pool, Versions versions) {
    this.pool = pool;
    this.versions = versions;
    this.sizes = new SizePicker(pool.data().valueSize());
    this.salt = Rng.derive(pool.seed(), 200);
    this.text = pool.data().values() == ValueKind.TEXT;
    this.ramp = pool.data().values() == ValueKind.RAMP;
  }

  /** Returns what a key adds to all its stamps. */
  long origin(long id) {
    return ramp ? id + salt : Rng.mix(id * SPREAD + salt);
  }

  /** An operand has a byte at least, or nothing could show that it was lost. */
  int size(long origin, int code) {
    int size = sizes.pick(origin + code * ODD);
    return size == 0 && code == versions.operandCode() ? 1 : size;
  }

  int stampBytes(int size) {
    return Math.min(size, ramp ? 1 : ValuePool.STAMP);
  }

  @Override
  public int sizeOf(long id, long origin, long version) {
    return size(origin, versions.code(version));
  }

  @Override
  public int sizeAt(byte[] array, int at, long id, long origin) {
    return sizeOf(id, origin, markAt(array, at, 1, origin));
  }

  @Override
  public long read(byte[] array, int at, int size, long id, long origin) {
    long mark = markAt(array, at, size, origin);
    return mark >= 0 && isRun(array, at, size, start(id, mark)) ? mark : -1;
  }

  private boolean isRun(byte[] array, int at, int size, int start) {
    byte[] source = pool.bytes();
    int done = stampBytes(size);
    for (int from = start + done; done < size; from = 0) {
      int part = Math.min(size - done, source.length - from);
      if (!Arrays.equals(array, at + done, at + done + part, source, from, from + part)) {
        return false;
      }
      done += part;
    }
    return true;
  }

  long stamp(long origin, long mark) {
    long stamp = origin + mark * ODD;
    return text ? spread(stamp) + ZEROS : stamp;
  }

  /** Returns the mark of a value of this size, or a negative number if it has no valid stamp. */
  private long markAt(byte[] array, int at, int size, long origin) {
    int bytes = stampBytes(size);
    long word = Words.head(array, at, bytes);
    long mark = markOf(text ? gather(word - ZEROS) : word, origin);
    mark &= -1L >>> (Long.SIZE - markBits(size));
    return mark >>> Versions.BITS == 0 && Words.truncate(stamp(origin, mark), bytes) == word
        ? mark
        : -1;
  }

  /** Returns the mark in a stamp of eight binary bytes. One that is too large is no version. */
  static long markOf(long stamp, long origin) {
    return (stamp - origin) * ODD_INVERSE;
  }

  /** Returns where the value starts in the pool. Neighbouring keys get different places. */
  int start(long id, long mark) {
    return pool.start(id + salt + mark * ODD);
  }

  /** Returns the size of all values if each is a binary stamp and one run of the pool; else 0. */
  int plainBytes() {
    Dataset data = pool.data();
    int size = data.valueSize().max();
    boolean binary =
        data.values() == ValueKind.HALF
            || data.values() == ValueKind.RANDOM
            || data.values() instanceof Compressible;
    return binary
            && data.valueSize().isFixed()
            && size >= ValuePool.STAMP
            && size <= pool.slotBytes()
        ? size
        : 0;
  }

  @Override
  public int markBits(int size) {
    return stampBytes(size) * (text ? TEXT_BITS : Byte.SIZE);
  }

  /** Gives each 6 of the low 48 bits a byte. */
  private static long spread(long bits) {
    long halves = (bits & 0xffffffL) | (bits << 8 & 0xffffff00000000L);
    long quarters = (halves & 0xfff00000fffL) | (halves << 4 & 0xfff00000fff0000L);
    return (quarters & 0x3f003f003f003fL) | (quarters << 2 & 0x3f003f003f003f00L);
  }

  private static long gather(long bytes) {
    long quarters = (bytes & 0x3f003f003f003fL) | (bytes & 0x3f003f003f003f00L) >>> 2;
    long halves = (quarters & 0xfff00000fffL) | (quarters & 0xfff00000fff0000L) >>> 4;
    return (halves & 0xffffffL) | (halves & 0xffffff00000000L) >>> 8;
  }
}
