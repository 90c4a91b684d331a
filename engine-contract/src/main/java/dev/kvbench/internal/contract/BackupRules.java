package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;

import dev.kvbench.api.KvStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** Copies of a live store. */
final class BackupRules {
  private BackupRules() {}

  static void addTo(Contract contract) {
    contract.add("a backup opens as a store with the same rows", BackupRules::sameRows);
    contract.add("a backup is of one moment while a thread writes", BackupRules::oneMoment);
  }

  private static void sameRows(Subject subject) {
    try (Subject empty = subject.backup("empty")) {
      Expect.during(() -> "in the backup of an empty store", empty::expectContents);
    }
    subject.fill(200, 100);
    subject.put(key(1), Data.noise(1, 100_000));
    subject.store().flush();
    subject.write(new Writes().put(key(2), Data.noise(2, 5000)).delete(key(3)));
    subject.merge(key(4), text("+"));
    try (Subject copy = subject.backup("a copy")) {
      subject.write(new Writes().put(key(5), text("the source's")).delete(key(6)));
      Expect.during(() -> "in the backup", copy::expectContents);
      // Files that the two share by a hard link must not be written by either.
      copy.write(new Writes().put(key(7), Data.noise(3, 5000)).delete(key(8)));
      copy.use(copy.options());
      subject.close();
      subject.expectContents();
      subject.close();
      move(subject.directory(), subject.directory().resolveSibling("gone"));
      Expect.during(() -> "in the backup, without its source", copy::expectContents);
    }
  }

  private static void oneMoment(Subject subject) {
    subject.useTinyMemtable();
    subject.fill(500, 100);
    KvStore store = subject.store();
    Versions versions = new Versions(store);
    Path copy = subject.directory().resolveSibling("copy");
    AtomicInteger least = new AtomicInteger();
    Crew.watch(
        () -> {
          least.set(versions.acknowledged());
          store.backup(copy);
        },
        () -> versions.write(1));
    try (KvStore opened = subject.open(copy)) {
      Expect.during(
          () -> "in the backup", () -> Versions.expectOneMoment(opened::get, least.get()));
      subject
          .model()
          .tailMap(key(Versions.KEYS))
          .forEach((key, value) -> Expect.get(opened::get, key, value));
    }
  }

  private static void move(Path from, Path to) {
    try {
      Files.move(from, to);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
