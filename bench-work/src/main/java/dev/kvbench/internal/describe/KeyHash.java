package dev.kvbench.internal.describe;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Rng;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Stands for a key in counts and samples. */
public final class KeyHash {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private KeyHash() {}

  /** Returns 63 bits that are spread evenly. */
  public static long of(int space, Bytes key) {
    byte[] array = key.array();
    int end = key.offset() + key.length();
    long hash = Rng.derive(space, key.length());
    int at = key.offset();
    for (; at + Long.BYTES <= end; at += Long.BYTES) {
      hash = Rng.mix(hash ^ (long) LONGS.get(array, at));
    }
    long rest = 0;
    for (; at < end; at++) {
      rest = (rest << Byte.SIZE) | (array[at] & 0xff);
    }
    return Rng.mix(hash ^ rest) >>> 1;
  }
}
