package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What holds when threads share a store. */
final class ThreadRules {
  private static final int THREADS = 4;
  private static final int ROUNDS = 200;

  private ThreadRules() {}

  static void addTo(Contract contract) {
    contract.add("threads lose none of each other's writes", ThreadRules::writers);
    contract.add("threads' batches outlast a close without a flush", ThreadRules::unflushed);
    contract.add("merges into one key are atomic", ThreadRules::merges);
    contract.add("a merge undoes no put", ThreadRules::mergesBesidePuts);
    contract.add("no reader sees half a batch", ThreadRules::atomicBatch);
    contract.add("a session and its cursor can pass between threads", ThreadRules::handOver);
    contract.add("hundreds of cursors can be open at once", ThreadRules::manyCursors);
  }

  private static void writers(Subject subject) {
    subject.useTinyMemtable();
    KvStore store = subject.store();
    Crew.run(
        THREADS,
        thread -> {
          for (int i = thread; i < THREADS * ROUNDS; i += THREADS) {
            store.put(key(i), Data.noise(i, 300));
            Expect.get(store::get, key(i), Data.noise(i, 300));
          }
        });
    for (int i = 0; i < THREADS * ROUNDS; i++) {
      subject.model().put(key(i), Data.noise(i, 300));
    }
    subject.expectLastingContents();
  }

  /** Some batch is on its way whenever a memtable ends. */
  private static void unflushed(Subject subject) {
    subject.use(subject.options().prefer("memtable-size", "1MiB"));
    int perThread = 5 * ROUNDS;
    for (int round = 0; round < 3; round++) {
      KvStore store = subject.store();
      int first = round * THREADS * perThread;
      Crew.run(
          THREADS,
          thread -> {
            Batch batch = new Batch();
            for (int i = first + thread * perThread; i < first + (thread + 1) * perThread; i++) {
              if (batch.put(key(i), Data.noise(i, 300)).size() == ROUNDS) {
                store.write(batch);
                batch.clear();
              }
            }
          });
      for (int i = first; i < first + THREADS * perThread; i++) {
        subject.model().put(key(i), Data.noise(i, 300));
      }
      subject.close();
      subject.expectContents();
    }
  }

  private static void merges(Subject subject) {
    KvStore store = subject.store();
    Batch batch = new Batch().merge(key(0), text("x"));
    Crew.run(
        THREADS,
        thread -> {
          for (int i = 0; i < ROUNDS; i++) {
            if (thread == 0) {
              store.write(batch);
            } else {
              store.merge(key(0), text("x"));
            }
          }
        });
    subject.model().put(key(0), text("x".repeat(THREADS * ROUNDS)));
    subject.expectContents();
  }

  /** A merge that reads before a put and writes after it would bring the old value back. */
  private static void mergesBesidePuts(Subject subject) {
    KvStore store = subject.store();
    Crew.run(
        THREADS,
        thread -> {
          for (int i = 0; i < ROUNDS; i++) {
            if (thread == 0) {
              store.put(key(0), key(i));

              byte[] found = store.get(key(0));
              Expect.bytes(
                  "the start of the value that was just put at " + Data.show(key(0)),
                  found == null ? null : Arrays.copyOf(found, key(i).length),
                  key(i));
            } else {
              store.merge(key(0), text("x"));
            }
          }
        });
  }

  private static void atomicBatch(Subject subject) {
    KvStore store = subject.store();
    Versions versions = new Versions(store);
    Crew.watch(
        () -> versions.write(ROUNDS),
        () -> {
          expectNoOlder(store, key(0), key(Versions.KEYS - 1));
          expectNoOlder(store, key(Versions.KEYS - 1), key(0));
        });
  }

  private static void expectNoOlder(KvStore store, byte[] readFirst, byte[] readSecond) {
    byte[] first = store.get(readFirst);
    byte[] second = store.get(readSecond);
    if (first == null || Arrays.compare(first, second) > 0) {
      throw new AssertionError(
          "%s was %s, and then %s of the same batches was %s"
              .formatted(
                  Data.show(readFirst),
                  Data.show(first),
                  Data.show(readSecond),
                  Data.show(second)));
    }
  }

  private static void handOver(Subject subject) {
    subject.fill(ROUNDS, 10);
    try (Session session = subject.store().session();
        Cursor cursor = session.cursor()) {
      for (int i = 0; i < ROUNDS; i++) {
        byte[] key = key(i);
        Crew.run(
            1,
            thread -> {
              Expect.bytes("the cursor's key", cursor.next() ? cursor.key() : null, key);
              Expect.that(
                  session.get(Bytes.of(key), new Bytes()), "a get misses " + Data.show(key));
              session.put(Bytes.of(text("a")), Bytes.of(key));
            });
      }
    }
  }

  private static void manyCursors(Subject subject) {
    subject.fill(300, 10);
    List<Cursor> cursors = Stream.generate(subject.store()::cursor).limit(300).toList();
    for (int i = 0; i < cursors.size(); i++) {
      Expect.rows(cursors.get(i), subject.model(), key(i), 2, 2);
    }
    cursors.forEach(Cursor::close);
  }
}
