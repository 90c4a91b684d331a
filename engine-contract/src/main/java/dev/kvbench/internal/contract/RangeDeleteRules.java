package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;

import dev.kvbench.api.KvStore;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Deleting the keys between two bounds. */
final class RangeDeleteRules {
  private static final int GROUPS = 50;
  private static final int GROUP_KEYS = 20;

  private RangeDeleteRules() {}

  static void addTo(Contract contract) {
    contract.add("a range delete removes its range alone", RangeDeleteRules::bounds);
    contract.add("a range delete may be open at either end", RangeDeleteRules::openEnds);
    contract.add("a range delete spares later writes", RangeDeleteRules::laterWrites);
    contract.add("no reader sees half a range delete", RangeDeleteRules::atomic);
  }

  private static void bounds(Subject subject) {
    subject.fill(1000, 100);
    subject.put(subject.longKey(), text("long"));
    subject.store().flush();
    subject.put(key(12), text("in memory"));
    subject.deleteRange(Span.between(key(10), key(20)));
    subject.deleteRange(Span.between(key(15), Data.join(key(25), new byte[1])));
    subject.deleteRange(Span.between(key(30), key(30)));
    subject.deleteRange(Span.between(text("y"), text("z")));
    subject.deleteRange(Span.between(key(100), key(950)));
    subject.deleteRange(Span.prefix(subject.longKey()));
    for (int number : new int[] {10, 12, 19, 25, 100, 949}) {
      subject.expectGet(key(number));
    }
    subject.expectLastingContents();
  }

  private static void openEnds(Subject subject) {
    subject.deleteRange(Span.ALL);
    for (Span span : List.of(Span.between(EMPTY, key(5)), Span.between(key(5), EMPTY), Span.ALL)) {
      subject.fill(10, 10);
      subject.write(new Writes().put(text("\0"), EMPTY).put(text("\377".repeat(40)), EMPTY));
      subject.deleteRange(span);
      subject.expectContents();
    }
    subject.close();
    subject.expectContents();
  }

  private static void laterWrites(Subject subject) {
    subject.fill(10, 10);
    subject.store().flush();
    subject.deleteRange(Span.between(key(2), key(8)));
    subject.put(key(3), text("back"));
    subject.merge(key(4), text("fresh"));
    subject.expectContents();
    subject.close();
    subject.expectContents();
    subject.compactIfAble();
    subject.expectContents();
  }

  private static void atomic(Subject subject) {
    subject.fill(GROUPS * GROUP_KEYS, 10);
    KvStore store = subject.store();
    AtomicInteger deleting = new AtomicInteger();
    Crew.watch(
        () -> {
          for (int first = 0; first < GROUPS * GROUP_KEYS; first += GROUP_KEYS) {
            deleting.set(first);
            subject.deleteRange(Span.between(key(first), key(first + GROUP_KEYS)));
          }
        },
        () -> {
          int first = deleting.get();
          expectGoneTogether(store, key(first), key(first + GROUP_KEYS - 1));
          expectGoneTogether(store, key(first + GROUP_KEYS - 1), key(first));
        });
    subject.expectContents();
  }

  private static void expectGoneTogether(KvStore store, byte[] readFirst, byte[] readSecond) {
    if (store.get(readFirst) == null) {
      Expect.during(
          () -> "once " + Data.show(readFirst) + " of the same range was gone",
          () -> Expect.get(store::get, readSecond, null));
    }
  }
}
