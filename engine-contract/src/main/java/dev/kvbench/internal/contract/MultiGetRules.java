package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Many gets in one call. */
final class MultiGetRules {
  private MultiGetRules() {}

  static void addTo(Contract contract) {
    contract.add("a multi-get answers each key in its place", MultiGetRules::places);
    contract.add("a multi-get takes any number and size of values", MultiGetRules::sizes);
  }

  private static void places(Subject subject) {
    List<byte[]> keys = keys(7, 2, 99, 2, 5, 0, 3, 4, 98, 9, 7, 99);
    subject.expectAnswers(keys);
    subject.fill(10, 20);
    subject.expectAnswers(keys);
    subject.store().flush();
    subject.delete(key(3));
    subject.put(key(4), EMPTY);
    subject.merge(key(5), text("+"));
    subject.put(key(98), text("new"));
    subject.expectAnswers(keys);
    subject.expectAnswers(keys(3));
    subject.expectAnswers(keys());
  }

  /** Each of these outgrows a buffer that the call before it has left. */
  private static void sizes(Subject subject) {
    subject.fill(2000, 100);
    subject.put(key(1000), Data.noise(1, 300_000));
    subject.put(key(1001), Data.noise(2, 20_000));
    byte[] longKey = subject.longKey();
    subject.put(longKey, text("long"));
    subject.store().flush();
    SplittableRandom random = new SplittableRandom(1);
    for (int count : new int[] {1, 256, 3000}) {
      subject.expectAnswers(keys(random.ints(count, 0, 2200).toArray()));
    }
    subject.expectAnswers(List.of(key(1), longKey, key(1000), key(9999), key(1001), key(1000)));
    subject.expectAnswers(keys(1001, 1));
  }

  private static List<byte[]> keys(int... numbers) {
    return IntStream.of(numbers).mapToObj(Data::key).toList();
  }
}
