package dev.kvbench.internal.contract;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.RangeCursor;
import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;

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
      int number = step;
      Expect.during(() -> "at step " + number, this::step);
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
    } else if (roll < 610 && subject.can(Ability.DELETE_RANGE)) {
      subject.deleteRange(Span.prefix(Data.join(key(), symbols(random.nextInt(2)))));
    } else if (roll < 640 && subject.can(Ability.TRANSACTION)) {
      transfer(key(), key());
    } else if (roll < 670 && subject.can(Ability.MULTI_GET)) {
      subject.expectAnswers(Stream.generate(this::key).limit(random.nextInt(1, 20)).toList());
    } else if (roll < 710 && subject.can(Ability.BOUNDED_CURSOR)) {
      readRange();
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

  private void readRange() {
    List<Direction> directions = subject.directions();
    Direction direction = directions.get(random.nextInt(directions.size()));
    byte[] target = random.nextBoolean() ? Data.EMPTY : key();
    try (RangeCursor cursor = subject.rangeCursor()) {
      Span.between(key(), key())
          .expectRows(cursor, direction, subject.model(), target, 30, random.nextInt(1, 12));
    }
  }

  /** Moves a value to another key in a transaction. */
  private void transfer(byte[] from, byte[] to) {
    byte[] old = subject.model().get(from);
    byte[] moved = old == null ? Data.EMPTY : old;
    Expect.during(
        () -> "a transaction that moves " + Data.show(from) + " to " + Data.show(to),
        () ->
            subject
                .store()
                .transact(
                    tx -> {
                      Expect.get(tx::get, from, old);
                      tx.delete(from);
                      tx.put(to, moved);
                    }));
    new Writes().delete(from).put(to, moved).applyTo(subject.model());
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
    return Data.join(head, symbols(random.nextInt(1, 5)));
  }

  private byte[] symbols(int count) {
    byte[] symbols = new byte[count];
    for (int i = 0; i < count; i++) {
      symbols[i] = SYMBOLS[random.nextInt(SYMBOLS.length)];
    }
    return symbols;
  }

  private byte[] value() {
    return Data.noise(random.nextLong(), random.nextInt(random.nextInt(10) == 0 ? 3000 : 60));
  }
}
