package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Compressible;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.ValueKind;
import dev.kvbench.internal.scenario.ValueList;
import dev.kvbench.internal.scenario.ValueSample;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bytes from which values are cut, shared by all threads of a trial. It is small, to stay in
 * the CPU's cache, yet large enough that neighbouring keys share no bytes for a codec to find.
 */
public final class ValuePool {
  /** A value's first bytes tell it from that of any other key or stage. */
  static final int STAMP = Long.BYTES;

  private static final int RAMP_PERIOD = 256;
  private static final int LONGEST_CHUNK = 1000;
  private static final int LEAST_BYTES = 256 << 10;
  private static final int MOST_BYTES = 8 << 20;
  private static final int VALUES_APART = 1024;
  private static final int LONGEST_COMPUTED = 256;

  private final Dataset data;
  private final long seed;
  private final int slotBytes;
  private final int slots;
  private final long slotStep;
  private final byte[] bytes;
  private final long fillSeed;

  /** Takes the place of the bytes where values are used whole. */
  private final @Nullable ValueList whole;

  /** Where the random bytes of a value end, if values are computable; else 0. */
  private final int randomEnd;

  /** Fills the pool for a dataset. */
  public ValuePool(Dataset data, long seed) {
    this.data = data;
    this.seed = seed;
    this.fillSeed = Rng.derive(seed, 1);
    this.whole = wholeValues(data, fillSeed);
    int longest = whole == null ? Math.max(1, data.valueSize().max()) : 1;
    if (whole != null || data.values() == ValueKind.RAMP) {
      slotBytes = 1;
      slots = RAMP_PERIOD;
      slotStep = step(slots);
      bytes = new byte[RAMP_PERIOD * (2 + Math.min(longest, MOST_BYTES) / RAMP_PERIOD)];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) i;
      }
      randomEnd = 0;
      return;
    }
    int chunk =
        Math.max(
            2 * STAMP + 4, Math.min(LONGEST_CHUNK, data.valueSize().isFixed() ? longest : 100));
    slotBytes = chunk * ((Math.min(longest, MOST_BYTES / 16) - 1) / chunk + 1);
    // A prime count keeps keys that are a power of two apart on different slots.
    long wanted = Math.max(LEAST_BYTES, Math.min(MOST_BYTES, (long) slotBytes * VALUES_APART));
    slots = BigInteger.valueOf(wanted / slotBytes).nextProbablePrime().intValue();
    slotStep = step(slots);
    bytes = new byte[slots * slotBytes];
    fill(chunk);
    boolean computable =
        data.values() != ValueKind.TEXT
            && data.valueSize().isFixed()
            && longest == chunk
            && longest <= LONGEST_COMPUTED;
    randomEnd = computable ? randomBytes(chunk) : 0;
  }

  private int randomBytes(int chunk) {
    if (data.values() instanceof Compressible compressible) {
      return Math.max(STAMP + 1, (int) (chunk * compressible.share()));
    }
    return data.values() == ValueKind.HALF ? chunk / 2 : chunk;
  }

  private static @Nullable ValueList wholeValues(Dataset data, long seed) {
    if (data.values() instanceof ValueSample sample) {
      return Variations.of(sample.values(), seed);
    }
    return data.values() == ValueKind.JSON ? JsonValues.of(data.valueSize(), seed) : null;
  }

  /** Returns the format of values that are used whole, or null if they are cut from the bytes. */
  @Nullable SampleFormat sampleFormat(Versions versions) {
    return whole == null ? null : new SampleFormat(whole, versions, fillSeed);
  }

  private static long step(int slots) {
    return Long.divideUnsigned(-1, slots) + 1;
  }

  private void fill(int chunk) {
    for (int at = 0; at < bytes.length; at += Long.BYTES) {
      Words.putHead(bytes, at, bytes.length - at, Rng.at(fillSeed, at / Long.BYTES));
    }
    if (data.values() == ValueKind.TEXT) {
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = (byte) (' ' + (bytes[at] & 0xff) * ('~' - ' ' + 1) / 256);
      }
    }
    // The rest of each chunk repeats its random bytes, less what the stamp replaces.
    int random = randomBytes(chunk);
    for (int start = 0; start < bytes.length; start += chunk) {
      for (int at = start + random; at < start + chunk; at++) {
        bytes[at] = bytes[at - (random - STAMP)];
      }
    }
  }

  Dataset data() {
    return data;
  }

  long seed() {
    return seed;
  }

  int slotBytes() {
    return slotBytes;
  }

  byte[] bytes() {
    return bytes;
  }

  /** Returns where a value starts. One that reaches the pool's end goes on from its beginning. */
  int start(long number) {
    // Close to the remainder by the number of slots, without a division.
    return (int) Rng.reduce(number * slotStep, slots) * slotBytes;
  }

  /** Returns whether each value is one slot, and short enough for {@link #equalsComputed}. */
  boolean isComputable() {
    return randomEnd > 0;
  }

  /**
   * Returns whether the value at {@code at} has, after its stamp, the bytes of the slot at {@code
   * from}. It computes them anew: an engine's read pushes the pool out of the CPU's cache, and one
   * miss costs more than this.
   */
  boolean equalsComputed(byte[] array, int at, int from) {
    int shift = (from % Long.BYTES) * Byte.SIZE;
    int word = (from + STAMP) / Long.BYTES;
    long low = Rng.at(fillSeed, word);
    long differences = 0;
    for (int done = STAMP; done < randomEnd; done += Long.BYTES) {
      long high = Rng.at(fillSeed, ++word);
      // In two steps, since a shift by 64 would be one by 0.
      long expected = (low >>> shift) | (high << 1 << (Long.SIZE - 1 - shift));
      int left = randomEnd - done;
      differences |= Words.head(array, at + done, left) ^ Words.truncate(expected, left);
      low = high;
    }
    int repeated = slotBytes - randomEnd;
    return differences == 0
        && Arrays.equals(
            array, at + randomEnd, at + slotBytes, array, at + STAMP, at + STAMP + repeated);
  }
}
