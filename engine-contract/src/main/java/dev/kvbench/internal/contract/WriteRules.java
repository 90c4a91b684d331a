package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.text;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Session;
import java.util.List;

/** Puts, gets, deletes, merges and batches on one thread. */
final class WriteRules {
  private WriteRules() {}

  static void addTo(Contract contract) {
    contract.add("a get returns the newest put, or nothing", WriteRules::putAndGet);
    contract.add("a delete removes its key alone, present or not", WriteRules::delete);
    contract.add("a merge appends, and an absent key counts as empty", WriteRules::merge);
    contract.add("a batch applies its writes in order", WriteRules::batchOrder);
    contract.add("a batch may be empty, large or written twice", WriteRules::batchSizes);
    contract.add("sessions take views into arrays and see each other's writes", WriteRules::views);
  }

  private static void putAndGet(Subject subject) {
    subject.expectGet(text("a"));
    for (String value : List.of("first", "a longer second", "3")) {
      subject.put(text("a"), text(value));
      subject.put(text("b"), text("beside " + value));
      subject.expectContents();
    }
    subject.expectGet(text("aa"));
    subject.expectLastingContents();
  }

  private static void delete(Subject subject) {
    subject.fill(5, 10);
    subject.delete(text("never written"));
    subject.delete(Data.key(1));
    subject.expectGet(Data.key(1));
    subject.store().flush();
    subject.delete(Data.key(3));
    subject.delete(Data.key(3));
    subject.expectGet(Data.key(3));
    subject.put(Data.key(1), text("back"));
    subject.expectLastingContents();
    subject.expectGet(Data.key(3));
  }

  private static void merge(Subject subject) {
    subject.merge(text("new"), text("1"));
    subject.merge(text("new"), text("2"));
    subject.merge(text("nothing"), EMPTY);
    subject.put(text("put"), text("base"));
    subject.merge(text("put"), text("+"));
    subject.put(text("deleted"), text("old"));
    subject.expectLastingContents();
    subject.delete(text("deleted"));
    subject.merge(text("deleted"), text("fresh"));
    subject.merge(text("new"), text("3"));
    subject.merge(text("put"), Data.noise(1, 3000));
    subject.expectLastingContents();
  }

  private static void batchOrder(Subject subject) {
    subject.put(text("old"), text("0"));
    subject.put(text("replaced"), text("0"));
    Writes writes = new Writes();
    writes.put(text("twice"), text("1")).put(text("twice"), text("2"));
    writes.put(text("gone"), text("1")).delete(text("gone"));
    writes.delete(text("back")).put(text("back"), text("1"));
    writes.merge(text("old"), text("1")).merge(text("old"), text("2"));
    writes.put(text("grown"), text("1")).merge(text("grown"), text("2"));
    writes.delete(text("replaced")).merge(text("replaced"), text("1"));
    writes.merge(text("overwritten"), text("1")).put(text("overwritten"), text("2"));
    writes.merge(text("dropped"), text("1")).delete(text("dropped"));
    subject.write(writes);
    subject.expectGet(text("gone"));
    subject.expectLastingContents();
  }

  private static void batchSizes(Subject subject) {
    subject.write(new Writes());
    Writes repeated = new Writes().merge(text("log"), text("x"));
    subject.write(repeated);
    subject.write(repeated);
    subject.fill(10_000, 20);
    subject.expectContents();
  }

  private static void views(Subject subject) {
    byte[] array = text("..key..value..");
    Bytes key = new Bytes().wrap(array, 2, 3);
    Bytes value = new Bytes().wrap(array, 7, 5);
    Bytes found = new Bytes();
    try (Session writer = subject.store().session();
        Session reader = subject.store().session()) {
      Expect.that(!reader.get(key, found), "a new store has 'key'");
      writer.put(key, value);
      writer.merge(key, key);
      Expect.that(reader.get(key, found), "a session misses another's put of 'key'");
      Expect.bytes("the value of 'key'", found.toArray(), text("valuekey"));
      // The value that a get returned must serve as an argument of the next call.
      reader.put(value, found);
      writer.delete(key);
      Expect.that(!reader.get(key, found), "a session misses another's delete of 'key'");
    }
    Expect.bytes("the caller's array", array, text("..key..value.."));
    subject.model().put(text("value"), text("valuekey"));
    subject.expectContents();
  }
}
