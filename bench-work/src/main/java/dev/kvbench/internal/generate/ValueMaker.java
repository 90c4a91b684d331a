package dev.kvbench.internal.generate;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ValueKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes and recognises one thread's values. A value is a function of the seed, the key's id and a
 * <em>version</em>: that of the stage that put it. Merge operands follow it, if there are any.
 */
public final class ValueMaker {
  /** The version of a key that has no put value: it is absent, or holds only operands. */
  public static final int NO_VALUE = 0;

  /** The most that one thread's copy of the pool takes. */
  public static final int OWN_POOL_BYTES = 320 << 10;

  private static final int OPERAND = Scenario.MOST_PHASES + 2;
  private static final long SPREAD = 0x9e3779b97f4a7c15L;

  private final ValuePool pool;
  private final byte[] source;
  private final SizePicker sizes;
  private final long[] salts = new long[OPERAND + 1];
  private final boolean stamped;
  private final int counterPeriod;

  /** The size of all values if each is a stamp and one run of the pool, as is usual; else 0. */
  private final int plainBytes;

  private final Bytes value = new Bytes();
  private byte[] buffer = new byte[0];

  /** A small pool is copied once, so that values are stamped in place instead of being copied. */
  private byte @Nullable [] ownPool;

  /** Makes values from a pool. */
  public ValueMaker(ValuePool pool) {
    Dataset data = pool.data();
    this.pool = pool;
    this.source = pool.bytes();
    this.sizes = new SizePicker(data.valueSize());
    this.stamped = data.values() != ValueKind.RAMP;
    this.counterPeriod = data.values() == ValueKind.COUNTER ? data.operationsPerKey() : 0;
    int size = data.valueSize().max();
    boolean plain =
        stamped
            && counterPeriod == 0
            && data.valueSize().isFixed()
            && size >= ValuePool.STAMP
            && size <= pool.slotBytes();
    this.plainBytes = plain ? size : 0;
    Arrays.setAll(
        salts,
        version ->
            stamped
                ? Rng.derive(pool.seed(), 200L + version) >>> 2
                : (pool.seed() >>> 2) + version);
  }

  /** Returns the version of the values that a stage puts. */
  public static int versionOf(int stage) {
    return stage + 1;
  }

  /** Allocates now what making values needs, so that no operation has to. */
  public void reserve() {
    buffer = Packed.grow(buffer, pool.data().valueSize().max());
    if (stamped && counterPeriod == 0 && source.length <= OWN_POOL_BYTES) {
      ownPool = source.clone();
    }
  }

  /** Returns a put's value, valid until the next call. */
  public Bytes value(long id, int version) {
    if (ownPool == null) {
      int length = write(id, version, 0, 0);
      return value.wrap(buffer, 0, length);
    }
    long stamp = stamp(id, version);
    int from = pool.start(id + salts[version]);
    Words.put(ownPool, from, stamp);
    return value.wrap(ownPool, from, sizes.pick(stamp));
  }

  /** Returns a merge's operand, valid until the next call. */
  public Bytes operand(long id, int round) {
    int length = write(id, OPERAND, round, 0);
    return value.wrap(buffer, 0, length);
  }

  /** Returns what a key holds after a put of this version and some merges. */
  public Bytes merged(long id, int version, int merges) {
    int length = version == NO_VALUE ? 0 : write(id, version, 0, 0);
    for (int i = 0; i < merges; i++) {
      length += write(id, OPERAND, i, length);
    }
    return value.wrap(buffer, 0, length);
  }

  /** Returns whether {@code found} is exactly the value of this version. */
  public boolean isValue(Bytes found, long id, int version) {
    if (plainBytes == 0) {
      return match(found, 0, id, version, 0) == found.length();
    }
    if (found.length() != plainBytes) {
      return false;
    }
    byte[] array = found.array();
    int at = found.offset();
    return pool.isComputable()
        ? Words.get(array, at) == stamp(id, version)
            && pool.equalsComputed(array, at, pool.start(id + salts[version]))
        : isPlain(array, at, id, version);
  }

  /**
   * Returns whether {@code first}, and what stands every {@code stride} bytes after it, are the
   * values of {@code count} ids in a row. Where values are not all plain it says false.
   */
  public boolean areValues(Bytes first, int stride, long firstId, int count, int version) {
    if (plainBytes == 0 || first.length() != plainBytes) {
      return false;
    }
    byte[] array = first.array();
    for (int row = 0, at = first.offset(); row < count; row++, at += stride) {
      if (!isPlain(array, at, firstId + row, version)) {
        return false;
      }
    }
    return true;
  }

  private boolean isPlain(byte[] array, int at, long id, int version) {
    int from = pool.start(id + salts[version]);
    return Words.get(array, at) == stamp(id, version)
        && Arrays.equals(
            array,
            at + ValuePool.STAMP,
            at + plainBytes,
            source,
            from + ValuePool.STAMP,
            from + plainBytes);
  }

  /** Returns whether {@code found} is the value of this version with any number of operands. */
  public boolean isMerged(Bytes found, long id, int version) {
    int at = version == NO_VALUE ? 0 : match(found, 0, id, version, 0);
    for (int i = 0; at >= 0 && at < found.length(); i++) {
      int length = match(found, at, id, OPERAND, i);
      at = length > 0 ? at + length : -1;
    }
    return at == found.length();
  }

  private int write(long id, int version, int round, int at) {
    long stamp = stamp(id, version);
    int length = sizes.pick(stamp);
    if (buffer.length - at < length) {
      buffer = Packed.grow(buffer, (long) at + length);
    }
    if (counterPeriod > 0) {
      Arrays.fill(buffer, at, at + length, (byte) 0);
      Words.putHead(buffer, at, length, round % counterPeriod);
      return length;
    }
    int from = pool.start(id + salts[version]);
    int part = Math.min(length, source.length - from);
    System.arraycopy(source, from, buffer, at, part);
    for (int done = part; done < length; done += part) {
      part = Math.min(length - done, source.length);
      System.arraycopy(source, 0, buffer, at + done, part);
    }
    if (stamped) {
      Words.putHead(buffer, at, length, stamp);
    }
    return length;
  }

  /** Returns the length of the value if it stands at {@code offset} in {@code found}, else -1. */
  private int match(Bytes found, int offset, long id, int version, int round) {
    long stamp = stamp(id, version);
    int length = sizes.pick(stamp);
    if (length > found.length() - offset) {
      return -1;
    }
    byte[] array = found.array();
    int at = found.offset() + offset;
    if (counterPeriod > 0) {
      write(id, version, round, 0);
      return Arrays.equals(array, at, at + length, buffer, 0, length) ? length : -1;
    }
    if (stamped && Words.head(array, at, length) != Words.truncate(stamp, length)) {
      return -1;
    }
    int done = stamped ? ValuePool.STAMP : 0;
    for (int from = pool.start(id + salts[version]) + done; done < length; from = 0) {
      int part = Math.min(length - done, source.length - from);
      if (!Arrays.equals(array, at + done, at + done + part, source, from, from + part)) {
        return -1;
      }
      done += part;
    }
    return length;
  }

  private long stamp(long id, int version) {
    return Rng.mix(id * SPREAD + salts[version]);
  }
}
