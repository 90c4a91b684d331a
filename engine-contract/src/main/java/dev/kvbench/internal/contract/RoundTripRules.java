package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;

import java.util.Arrays;

/** Unusual keys and values come back as they went in, within the declared limits. */
final class RoundTripRules {
  private static final int LONG_KEY = 1 << 20;
  private static final int LARGE_VALUE = 64 << 20;

  private RoundTripRules() {}

  static void addTo(Contract contract) {
    contract.add("an empty value is not an absent one", RoundTripRules::emptyValues);
    contract.add("binary keys sort as unsigned bytes", RoundTripRules::binaryKeys);
    contract.add("keys that are prefixes of each other stay apart", RoundTripRules::prefixes);
    contract.add("values of every size round-trip", RoundTripRules::valueSizes);
    int keyBytes = Math.min(contract.info().maxKeyBytes(), LONG_KEY);
    contract.add(
        "a key of " + keyBytes + " bytes round-trips",
        subject -> amongOthers(subject, Data.noise(1, keyBytes), key(1)));
    int valueBytes = Math.min(contract.info().maxValueBytes(), LARGE_VALUE);
    contract.addSlow(
        "a value of " + valueBytes + " bytes round-trips",
        subject -> amongOthers(subject, key(1), Data.noise(1, valueBytes)));
  }

  private static void emptyValues(Subject subject) {
    subject.fill(3, 10);
    subject.put(key(1), EMPTY);
    subject.write(new Writes().put(key(5), EMPTY));
    subject.expectLastingContents();
  }

  private static void binaryKeys(Subject subject) {
    Writes writes = new Writes();
    for (int i = 0; i < 256; i++) {
      writes.put(new byte[] {(byte) i}, key(i)).put(new byte[] {0, (byte) i, 0}, key(i));
    }
    subject.write(writes);
    subject.expectLastingContents();
  }

  private static void prefixes(Subject subject) {
    for (int length : new int[] {9, 1, 17, 8, 2, 16}) {
      for (int filler : new int[] {0, 'a', 0xff}) {
        byte[] key = new byte[length];
        Arrays.fill(key, (byte) filler);
        subject.expectGet(key);
        subject.put(key, key(length));
      }
      subject.close();
    }
    subject.compactIfAble();
    subject.expectContents();
  }

  private static void valueSizes(Subject subject) {
    int limit = subject.store().info().maxValueBytes();
    for (int power = 1; power <= 1 << 18; power *= 2) {
      for (int size = power - 1; size <= Math.min(power + 1, limit); size++) {
        subject.put(key(size), Data.noise(size, size));
      }
    }
    subject.expectLastingContents();
  }

  private static void amongOthers(Subject subject, byte[] key, byte[] value) {
    subject.fill(3, 10);
    subject.put(key, value);
    subject.expectLastingContents();
  }
}
