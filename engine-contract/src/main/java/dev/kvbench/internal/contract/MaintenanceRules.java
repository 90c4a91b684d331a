package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;

import dev.kvbench.api.Capability;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.UnsupportedException;
import java.util.Map;
import java.util.function.Consumer;

/** Flushing, settling, compacting, reopening and counting. */
final class MaintenanceRules {
  private MaintenanceRules() {}

  static void addTo(Contract contract) {
    contract.add("an empty store can be flushed, settled and reopened", MaintenanceRules::empty);
    contract.add(
        contract.info().has(Capability.IN_MEMORY)
            ? "a close keeps nothing, as declared"
            : "a close loses no write",
        MaintenanceRules::reopen);
    contract.add("settling keeps the contents", subject -> churn(subject, KvStore::settle));
    contract.add("two stores keep apart", MaintenanceRules::twoStores);
    contract
        .needing(Capability.COMPACT)
        .add("compacting keeps the contents", subject -> churn(subject, KvStore::compact));
    if (!contract.info().has(Capability.COMPACT)) {
      contract.add(
          "compaction is refused, as it is not declared",
          subject ->
              Expect.refusal(UnsupportedException.class, "compaction", subject.store()::compact));
    }
    contract
        .needing(Capability.STATISTICS)
        .add("statistics are kept", MaintenanceRules::statistics);
  }

  private static void empty(Subject subject) {
    subject.store().settle();
    subject.compactIfAble();
    subject.expectLastingContents();
  }

  private static void reopen(Subject subject) {
    subject.fill(10, 10);
    for (int round = 0; round < 3; round++) {
      subject.put(key(round), text("round " + round));
      subject.delete(key(9 - round));
      subject.merge(text("log"), text("." + round));
      subject.close();
      subject.expectContents();
    }
  }

  private static void churn(Subject subject, Consumer<KvStore> maintenance) {
    subject.useTinyMemtable();
    for (int round = 0; round < 6; round++) {
      subject.fill(600 - 50 * round, 150 + round);
      subject.delete(key(599 - round));
      subject.merge(key(580), text("+"));
    }
    maintenance.accept(subject.store());
    subject.expectContents();
    Writes purge = new Writes();
    subject.model().keySet().forEach(purge::delete);
    subject.write(purge);
    maintenance.accept(subject.store());
    subject.expectLastingContents();
  }

  private static void twoStores(Subject subject) {
    subject.fill(3, 10);
    try (KvStore other = subject.open(subject.directory().resolveSibling("a second store"))) {
      Expect.during(() -> "in a second, new store", () -> Expect.get(other::get, key(0), null));
      other.put(key(1), text("other"));
      other.flush();
      Expect.during(
          () -> "in the second store", () -> Expect.get(other::get, key(1), text("other")));
    }
    subject.expectLastingContents();
  }

  private static void statistics(Subject subject) {
    subject.fill(500, 100);
    subject.store().settle();
    Map<String, Long> statistics = subject.store().statistics();
    Expect.that(statistics.values().stream().anyMatch(count -> count > 0), "nothing was counted");
    statistics.forEach((name, count) -> Expect.that(count >= 0, name + " is negative: " + count));
  }
}
