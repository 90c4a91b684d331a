package dev.kvbench.internal.contract;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Cursor;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Seeded random operations with a tiny memtable, each compared with a {@link TreeMap}. */
final class ModelRun {
  /** So few symbols make keys that collide and are prefixes of each other. */
  private static final byte[] SYMBOLS = {0, 'a', (byte) 0x80, (byte) 0xff};

  private final Subject subject;
  private final SplittableRandom random;

  private ModelRun(Subject subject, long seed) {
    this.subject = subject;
    this.random = new SplittableRandom(seed);
  }

  static void addTo(Contract contract) {
    contract.add(name(1, 1000), subject -> new ModelRun(subject, 1).run(1000));
    for (long seed : new long[] {2, 3}) {
      contract.addSlow(name(seed, 5000), subject -> new ModelRun(subject, seed).run(5000));
    }
  }

  private static String name(long seed, int steps) {
    return steps + " random operations agree with a TreeMap (seed " + seed + ")";
  }

  private void run(int steps) {
    subject.useTinyMemtable();
    for (int step = 0; step < steps; step++) {
      try {
        step();
      } catch (AssertionError e) {
        throw new AssertionError("at step " + step + ", " + e.getMessage(), e);
      }
    }
    subject.expectLastingContents();
  }

  private void step() {
    int roll = random.nextInt(1000);
    if (roll < 300) {
      subject.put(key(), value());
    } else if (roll < 420) {
      subject.delete(key());
    } else if (roll < 500) {
      subject.merge(key(), value());
    } else if (roll < 600) {
      subject.write(writes());
    } else if (roll < 900) {
      subject.expectGet(key());
    } else if (roll < 984) {
      wander();
    } else if (roll < 992) {
      subject.store().flush();
    } else if (roll < 995) {
      subject.compactIfAble();
    } else {
      subject.close();
      subject.expectContents();
    }
  }

  /** Seeks back and forth on one cursor, with writes in between if it must not see them. */
  private void wander() {
    boolean snapshot = subject.store().info().has(Capability.SNAPSHOT_CURSOR);
    NavigableMap<byte[], byte[]> seen = new TreeMap<>(subject.model());
    try (Cursor cursor = subject.store().cursor()) {
      for (int seeks = random.nextInt(1, 8); seeks > 0; seeks--) {
        Expect.rows(cursor, seen, key(), random.nextInt(1, 30), random.nextInt(1, 12));
        if (snapshot && random.nextInt(4) == 0) {
          subject.write(writes());
        }
      }
    }
  }

  private Writes writes() {
    Writes writes = new Writes();
    for (int left = random.nextInt(1, 25); left > 0; left--) {
      switch (random.nextInt(6)) {
        case 0, 1 -> writes.delete(key());
        case 2 -> writes.merge(key(), value());
        default -> writes.put(key(), value());
      }
    }
    return writes;
  }

  private byte[] key() {
    // Half the keys share a long head, as engines compare and compress keys by their first bytes.
    byte[] head = random.nextBoolean() ? Data.EMPTY : Data.text("a shared head ");
    byte[] tail = new byte[random.nextInt(1, 5)];
    for (int i = 0; i < tail.length; i++) {
      tail[i] = SYMBOLS[random.nextInt(SYMBOLS.length)];
    }
    return Data.join(head, tail);
  }

  private byte[] value() {
    return Data.noise(random.nextLong(), random.nextInt(random.nextInt(10) == 0 ? 3000 : 60));
  }
}
