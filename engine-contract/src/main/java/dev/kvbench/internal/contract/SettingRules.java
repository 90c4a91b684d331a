package dev.kvbench.internal.contract;

import dev.kvbench.api.Compression;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.UnsupportedException;
import dev.kvbench.api.internal.Names;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A setting is honoured, refused or openly replaced, and never silently changed. */
final class SettingRules {
  private static final Map<String, String> UNUSUAL =
      new TreeMap<>(
          Map.of(
              "memtable-size", "4MiB",
              "block-cache-size", "0",
              "background-threads", "2",
              "bloom-filters", "false",
              "value-separation", "off"));

  private SettingRules() {}

  static void addTo(Contract contract) {
    contract.add("the settings in force are reported", SettingRules::expectReported);
    contract.add("an unknown option is refused by name", SettingRules::unknownOption);
    for (Durability durability : Durability.values()) {
      boolean declared = contract.info().durabilities().contains(durability);
      String name = Names.of(durability);
      contract.add(
          "durability " + name + (declared ? " is honoured" : " is refused, as it is not declared"),
          subject ->
              Expect.equal("its being offered", tryOut(subject, "durability", name), declared));
    }
    for (String codec : Names.all(Compression.class)) {
      contract.add(
          "compression " + codec + " is honoured or refused",
          subject -> tryOut(subject, "compression", codec));
    }
    UNUSUAL.forEach(
        (name, value) ->
            contract.add(
                name + " " + value + " is honoured or refused",
                subject -> tryOut(subject, name, value)));
  }

  /** Works with a preferred value, and returns whether the engine took it as it is. */
  private static boolean tryOut(Subject subject, String name, String value) {
    StoreOptions given = subject.options();
    subject.use(given.prefer(name, value));
    expectReported(subject);
    boolean honoured = substitute(subject.store(), name).isEmpty();
    subject.fill(50, 100);
    subject.put(Data.text("compressible"), new byte[5000]);
    subject.expectLastingContents();
    if (!honoured) {
      subject.use(given.with(name, value));
      Expect.refusal(UnsupportedException.class, name, subject::store);
    }
    return honoured;
  }

  private static void expectReported(Subject subject) {
    Map<String, String> reported = subject.store().settings();
    // An engine's own option may win over a common setting, and only the engine knows which.
    boolean overridden = !Set.of("library").containsAll(subject.options().engineOptions().keySet());
    subject
        .options()
        .common()
        .forEach(
            (name, asked) -> {
              Expect.that(reported.containsKey(name), name + " is not reported");
              if (!overridden) {
                String expected = substitute(subject.store(), name).orElse(asked);
                Expect.equal("the reported " + name, reported.get(name), expected);
              }
            });
  }

  private static Optional<String> substitute(KvStore store, String name) {
    return store.deviations().stream()
        .filter(deviation -> deviation.setting().equals(name))
        .map(Deviation::substitute)
        .filter(Objects::nonNull)
        .findFirst();
  }

  private static void unknownOption(Subject subject) {
    StoreOptions given = subject.options();
    subject.use(given.with("no_such_option", "1"));
    Expect.refusal(IllegalArgumentException.class, "no_such_option", subject::store);
    subject.use(given);
    subject.expectContents();
  }
}
