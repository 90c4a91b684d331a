package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;
import static java.util.Objects.requireNonNullElse;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Batch;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Transaction;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Transactions are atomic and serializable, also against plain writes. */
final class TransactionRules {
  private static final int THREADS = 4;
  private static final int INCREMENTS = 8000;

  private TransactionRules() {}

  static void addTo(Contract contract) {
    contract.add("a transaction sees its own writes, and others do not", TransactionRules::own);
    contract.add("a transaction that throws writes nothing", TransactionRules::rollback);
    contract.add("a transaction reads one state of the store", TransactionRules::oneState);
    contract.add("two transactions cannot each miss the other's write", TransactionRules::skew);
    contract.add("a transaction undoes no plain write", TransactionRules::plainWrites);
    contract.addSlow(
        "transactions on " + THREADS + " threads lose none of " + INCREMENTS + " increments",
        TransactionRules::increments);
  }

  private static void own(Subject subject) {
    subject.fill(4, 10);
    KvStore store = subject.store();
    byte[] large = Data.noise(1, 100_000);
    store.transact(tx -> {});
    store.transact(
        tx -> {
          tx.put(key(0), text("first"));
          tx.put(key(0), large);
          tx.delete(key(1));
          tx.delete(key(2));
          tx.put(key(2), EMPTY);
          tx.put(key(5), text("brief"));
          tx.delete(key(5));
          tx.delete(key(6));
          Expect.during(
              () -> "inside the transaction",
              () -> {
                Expect.get(tx::get, key(0), large);
                Expect.get(tx::get, key(1), null);
                Expect.get(tx::get, key(2), EMPTY);
                Expect.get(tx::get, key(3), subject.model().get(key(3)));
                Expect.get(tx::get, key(5), null);
              });
          Expect.during(() -> "outside, before the commit", subject::expectContents);
        });
    new Writes().put(key(0), large).delete(key(1)).put(key(2), EMPTY).applyTo(subject.model());
    subject.expectContents();
    subject.close();
    subject.expectContents();
  }

  private static void rollback(Subject subject) {
    subject.fill(3, 10);
    Consumer<Transaction> failing =
        tx -> {
          tx.put(key(0), text("undone"));
          tx.delete(key(1));
          throw new ArithmeticException("planned");
        };
    Expect.refusal(ArithmeticException.class, "planned", () -> subject.store().transact(failing));
    subject.expectContents();
    // The session's next transaction must not inherit those writes.
    subject.store().transact(tx -> tx.put(key(2), text("kept")));
    subject.model().put(key(2), text("kept"));
    subject.close();
    subject.expectContents();
  }

  private static void oneState(Subject subject) {
    KvStore store = subject.store();
    store.write(new Batch().put(key(0), text("old")).put(key(1), text("old")));
    Crew.interfere(
        () -> store.write(new Batch().put(key(0), text("new")).put(key(1), text("new"))),
        rival ->
            store.transact(
                tx -> {
                  byte[] first = tx.get(key(0));
                  rival.run();
                  Expect.during(
                      () -> "in a transaction, while a batch changed the keys that it read",
                      () -> {
                        Expect.get(tx::get, key(1), first);
                        Expect.get(tx::get, key(0), first);
                      });
                }));
  }

  /** Each changes its key only if the other's is untouched, so in any order just one does. */
  private static void skew(Subject subject) {
    KvStore store = subject.store();
    subject.write(new Writes().put(key(0), EMPTY).put(key(1), EMPTY));
    for (int first : new int[] {0, 2}) {
      byte[] one = key(first);
      byte[] other = key(first + 1);
      Crew.interfere(
          () -> store.transact(tx -> claim(tx, other, one, () -> {})),
          rival -> store.transact(tx -> claim(tx, one, other, rival)));
      Expect.that(
          isClaimed(store.get(one)) != isClaimed(store.get(other)),
          "of %s and %s, which were %s, each was to be written unless the other had been; they are %s and %s"
              .formatted(
                  Data.show(one),
                  Data.show(other),
                  first == 0 ? "empty" : "absent",
                  Data.show(store.get(one)),
                  Data.show(store.get(other))));
    }
  }

  private static void claim(Transaction tx, byte[] own, byte[] others, Runnable meanwhile) {
    boolean free = !isClaimed(tx.get(others));
    meanwhile.run();
    if (free) {
      tx.put(own, text("claimed"));
    }
  }

  private static boolean isClaimed(byte @Nullable [] value) {
    return value != null && value.length > 0;
  }

  private static void plainWrites(Subject subject) {
    KvStore store = subject.store();
    for (int number = 0; number < 5; number++) {
      subject.put(key(number), text("old"));
    }
    race(store, "a put", key(0), key -> store.put(key, text("new")), "new", "newT");
    race(store, "a delete", key(1), store::delete, null, "T");
    race(store, "a merge", key(2), key -> store.merge(key, text("+")), "oldT+", "old+T");
    race(store, "a first put", key(9), key -> store.put(key, text("new")), "new", "newT");
    if (subject.can(Ability.DELETE_RANGE)) {
      race(
          store, "a range delete", key(3), key -> subject.deleteRange(Span.prefix(key)), null, "T");
    }
    staleRead(store, key(4), key(8));
  }

  /** Appends a T in a transaction while the key is written, and expects one of the two orders. */
  private static void race(
      KvStore store,
      String name,
      byte[] key,
      Consumer<byte[]> write,
      @Nullable String ifWriteIsLast,
      String ifWriteIsFirst) {
    Crew.interfere(
        () -> write.accept(key),
        rival ->
            store.transact(
                tx -> {
                  byte[] old = requireNonNullElse(tx.get(key), EMPTY);
                  rival.run();
                  tx.put(key, Data.join(old, text("T")));
                }));
    byte[] found = store.get(key);
    if (!Arrays.equals(found, ifWriteIsLast == null ? null : text(ifWriteIsLast))) {
      Expect.bytes(
          Data.show(key) + ", after " + name + " during a transaction that appended 'T',",
          found,
          text(ifWriteIsFirst));
    }
  }

  /** A transaction that was not yet visible after a put came later, and must have read that put. */
  private static void staleRead(KvStore store, byte[] source, byte[] copy) {
    AtomicBoolean putCameFirst = new AtomicBoolean();
    Crew.interfere(
        () -> {
          store.put(source, text("new"));
          putCameFirst.set(store.get(copy) == null);
        },
        rival ->
            store.transact(
                tx -> {
                  byte[] read = requireNonNullElse(tx.get(source), EMPTY);
                  rival.run();
                  tx.put(copy, read);
                }));
    if (putCameFirst.get()) {
      Expect.bytes(
          "the copy of " + Data.show(source) + " that a transaction committed after a put there",
          store.get(copy),
          text("new"));
    }
  }

  private static void increments(Subject subject) {
    subject.useNoFlushPerWrite();
    KvStore store = subject.store();
    List<byte[]> counters = List.of(key(0), key(1));
    Crew.run(
        THREADS,
        thread -> {
          for (int i = 0; i < INCREMENTS / THREADS; i++) {
            store.transact(tx -> counters.forEach(counter -> increment(tx, counter)));
          }
        });
    for (byte[] counter : counters) {
      Expect.equal("the counter " + Data.show(counter), count(store.get(counter)), INCREMENTS);
    }
  }

  private static void increment(Transaction tx, byte[] counter) {
    tx.put(counter, ByteBuffer.allocate(Integer.BYTES).putInt(count(tx.get(counter)) + 1).array());
  }

  private static int count(byte @Nullable [] value) {
    return value == null ? 0 : ByteBuffer.wrap(value).getInt();
  }
}
