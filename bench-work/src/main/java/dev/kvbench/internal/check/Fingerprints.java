package dev.kvbench.internal.check;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.generate.Words;

/** Hashes of answers and of stores. They find accidents; they are not cryptographic. */
final class Fingerprints {
  static final long ABSENT = 1;

  private Fingerprints() {}

  /** Tells apart the values that a key can have, once their bytes are known to be one of them. */
  static long ofAnswer(long id, Bytes value) {
    return Rng.mix(
        Rng.mix(id + value.length()) + Words.head(value.array(), value.offset(), value.length()));
  }

  /** Adds one operation's answer to a thread's running fingerprint. */
  static long chain(long earlier, long answer) {
    return earlier * 0x9e3779b97f4a7c15L + answer;
  }

  /** Hashes every byte of a row. A store's digest is the sum of these. */
  static long ofRow(Bytes key, Bytes value) {
    return absorb(absorb(1, key), value);
  }

  private static long absorb(long start, Bytes bytes) {
    long hash = Rng.derive(start, bytes.length());
    for (int i = 0; i < bytes.length(); i += Long.BYTES) {
      hash = Rng.mix(hash + Words.head(bytes.array(), bytes.offset() + i, bytes.length() - i));
    }
    return hash;
  }
}
