package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;
import static java.util.Objects.requireNonNullElse;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Session;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Faults that need many blocks in several tables, or that strike once in thousands of calls. */
final class ScaleRules {
  private static final int ROWS = 5000;
  private static final int THREADS = 4;

  /** Some thread makes 10,000 of them. Losses at random, 1 in 10,000, show in 98% of runs. */
  private static final int MERGES = 40_000;

  /** So that threads meet on one key, and a read-modify-write stays cheap. */
  private static final int MERGES_PER_KEY = 50;

  private ScaleRules() {}

  static void addTo(Contract contract) {
    contract.add(
        "random seeks on one cursor land right among " + ROWS + " rows",
        subject -> inEachLayout(subject, ScaleRules::seeks));
    contract
        .needing(Ability.BOUNDED_CURSOR)
        .addSlow(
            "random ranges on one cursor are right among " + ROWS + " rows",
            subject -> inEachLayout(subject, ScaleRules::ranges));
    contract.addSlow("none of " + MERGES + " contended merges is lost", ScaleRules::merges);
  }

  private static void inEachLayout(Subject subject, BiConsumer<Subject, SplittableRandom> reads) {
    SplittableRandom random = new SplittableRandom(1);
    subject.fill(ROWS, 100);
    Expect.during(() -> "before any flush", () -> reads.accept(subject, random));
    subject.store().flush();
    Expect.during(() -> "after a flush", () -> reads.accept(subject, random));
    churn(subject, random);
    subject.store().flush();
    churn(subject, random);
    Expect.during(() -> "after two flushes and more writes", () -> reads.accept(subject, random));
    subject.compactIfAble();
    subject.close();
    reads.accept(subject, random);
  }

  private static void churn(Subject subject, SplittableRandom random) {
    Writes writes = new Writes();
    for (int i = 0; i < ROWS / 10; i++) {
      writes.delete(key(random.nextInt(ROWS)));
      writes.put(target(random), Data.noise(random.nextLong(), 100));
    }
    // A run of deletes that is longer than a block.
    int first = random.nextInt(ROWS);
    IntStream.range(first, first + 100).forEach(number -> writes.delete(key(number)));
    subject.write(writes);
  }

  private static void seeks(Subject subject, SplittableRandom random) {
    try (Cursor cursor = subject.store().cursor()) {
      String history = "on a new cursor";
      for (int i = 0; i < 300; i++) {
        byte[] target = target(random);
        int rows = random.nextInt(4) == 0 ? random.nextInt(2, 60) : 1;
        String before = history;
        Expect.during(() -> before, () -> Expect.rows(cursor, subject.model(), target, rows, rows));
        history =
            "on a reused cursor, last sent to " + Data.show(target) + " with a limit of " + rows;
      }
    }
  }

  /** Turns around at will, and leaves some ranges half read. */
  private static void ranges(Subject subject, SplittableRandom random) {
    List<Direction> directions = subject.directions();
    try (RangeCursor cursor = subject.rangeCursor()) {
      String history = "on a new cursor";
      for (int i = 0; i < 150; i++) {
        int first = random.nextInt(ROWS);
        Span span = Span.between(key(first), key(first + random.nextInt(80)));
        Direction direction = directions.get(random.nextInt(directions.size()));
        int rows = random.nextInt(1, 120);
        String before = history;
        Expect.during(
            () -> before,
            () -> span.expectRows(cursor, direction, subject.model(), EMPTY, rows, 25));
        history = "on a reused cursor, last over " + span;
      }
    }
  }

  /** Returns one of the rows' keys, or one between two of them. */
  private static byte[] target(SplittableRandom random) {
    return Data.join(key(random.nextInt(ROWS + 10)), random.nextInt(3) == 0 ? text(".") : EMPTY);
  }

  /** Each operand is its merge's number, so a missing one can be named. */
  private static void merges(Subject subject) {
    subject.useNoFlushPerWrite();
    subject.use(subject.options().prefer("memtable-size", "1MiB"));
    KvStore store = subject.store();
    AtomicInteger next = new AtomicInteger();
    Crew.run(
        THREADS,
        thread -> {
          try (Session session = store.session()) {
            for (int i = next.getAndIncrement(); i < MERGES; i = next.getAndIncrement()) {
              session.merge(Bytes.of(key(i / MERGES_PER_KEY)), Bytes.of(operand(i)));
            }
          }
        });
    expectEveryMerge(store);
    subject.close();
    expectEveryMerge(subject.store());
  }

  private static void expectEveryMerge(KvStore store) {
    for (int first = 0; first < MERGES; first += MERGES_PER_KEY) {
      byte[] key = key(first / MERGES_PER_KEY);
      ByteBuffer value = ByteBuffer.wrap(requireNonNullElse(store.get(key), EMPTY));
      List<Integer> found =
          IntStream.range(0, value.limit() / Integer.BYTES).mapToObj(i -> value.getInt()).toList();
      for (int number = first; number < first + MERGES_PER_KEY; number++) {
        if (!found.contains(number)) {
          throw new AssertionError(
              "merge %d, of %s into %s, was acknowledged and is not in the value"
                  .formatted(number, Data.show(operand(number)), Data.show(key)));
        }
      }
      Expect.equal(
          "the length of " + Data.show(key) + "'s value",
          value.limit(),
          MERGES_PER_KEY * Integer.BYTES);
    }
  }

  private static byte[] operand(int number) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(number).array();
  }
}
