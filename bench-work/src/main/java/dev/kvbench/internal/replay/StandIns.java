package dev.kvbench.internal.replay;

import dev.kvbench.internal.trace.Value;
import java.util.SplittableRandom;

/** Makes values for a trace that holds only their sizes. No two are alike, unless they are tiny. */
final class StandIns {
  private static final int USUAL_PERCENT = 50;

  /** Short enough for any codec to find the repetition. */
  private static final int CHUNK_BYTES = 512;

  private final SplittableRandom random = new SplittableRandom(1);
  private byte[] bytes = {};

  /** Gives {@code into} the bytes of a value, or ones of its size that compress as well. */
  void fill(Value value, Value into) {
    if (value.hasBytes()) {
      into.wrap(value.bytes().array(), value.bytes().offset(), value.size());
      return;
    }
    int size = Math.max(0, value.size());
    int percent =
        value.compressedPercent() == Value.UNKNOWN_PERCENT
            ? USUAL_PERCENT
            : value.compressedPercent();
    if (bytes.length < size) {
      bytes = new byte[size];
    }
    for (int start = 0; start < size; start += CHUNK_BYTES) {
      int length = Math.min(CHUNK_BYTES, size - start);
      int fresh = Math.max(Math.min(length, Integer.BYTES), length * percent / 100);
      for (int at = 0; at < length; at++) {
        bytes[start + at] = at < fresh ? (byte) random.nextInt() : bytes[start + at - fresh];
      }
    }
    into.wrap(bytes, 0, size);
  }
}
