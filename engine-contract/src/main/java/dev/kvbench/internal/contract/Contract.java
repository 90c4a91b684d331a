package dev.kvbench.internal.contract;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.Engines;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.internal.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules that an engine must keep, given the capabilities and limits that it declares. */
public final class Contract {
  private final String engine;
  private final StoreOptions options;
  private final EngineInfo info;
  private final List<Check> checks;
  private final @Nullable String whySkipped;

  private Contract(String engine, StoreOptions options) {
    this.engine = engine;
    this.options = options;
    this.info = Engines.describe(engine, options);
    this.checks = new ArrayList<>();
    this.whySkipped = null;
  }

  private Contract(Contract whole, String whySkipped) {
    this.engine = whole.engine;
    this.options = whole.options;
    this.info = whole.info;
    this.checks = whole.checks;
    this.whySkipped = whySkipped;
  }

  /**
   * Returns the checks, also those that are {@linkplain Check#whySkipped skipped} on this engine.
   *
   * @throws IllegalArgumentException if the engine is unknown or keeps no data
   */
  public static List<Check> withSkipped(String engine, StoreOptions options) {
    Contract contract = new Contract(engine, options);
    if (contract.info.has(Capability.DISCARDS_DATA)) {
      throw new IllegalArgumentException(
          "the engine '" + engine + "' keeps no data, so there is nothing to check");
    }
    WriteRules.addTo(contract);
    CursorRules.addTo(contract);
    MaintenanceRules.addTo(contract);
    SettingRules.addTo(contract);
    RoundTripRules.addTo(contract);
    ThreadRules.addTo(contract);
    MisuseRules.addTo(contract);
    MultiGetRules.addTo(contract.needing(Ability.MULTI_GET));
    RangeRules.addTo(contract);
    RangeDeleteRules.addTo(contract.needing(Ability.DELETE_RANGE));
    SnapshotRules.addTo(contract.needing(Ability.SNAPSHOT));
    TransactionRules.addTo(contract.needing(Ability.TRANSACTION));
    BackupRules.addTo(contract.needing(Ability.BACKUP));
    ScaleRules.addTo(contract);
    ModelRun.addTo(contract);
    return List.copyOf(contract.checks);
  }

  /** Returns every check that applies to an engine. */
  public static List<Check> all(String engine, StoreOptions options) {
    return withSkipped(engine, options).stream()
        .filter(check -> check.whySkipped() == null)
        .toList();
  }

  /** Returns the checks that take a few seconds in all. */
  public static List<Check> quick(String engine, StoreOptions options) {
    return all(engine, options).stream().filter(check -> !check.slow()).toList();
  }

  /** Returns the others. */
  public static List<Check> slow(String engine, StoreOptions options) {
    return all(engine, options).stream().filter(Check::slow).toList();
  }

  EngineInfo info() {
    return info;
  }

  /** Returns a view whose rules are skipped if the engine has this neither itself nor emulated. */
  Contract needing(Ability ability) {
    Support support = Engines.support(engine, options, ability);
    return support.available() ? this : new Contract(this, support.note());
  }

  /** Returns a view whose rules are skipped unless the engine declares this. */
  Contract needing(Capability capability) {
    return info.has(capability)
        ? this
        : new Contract(this, engine + " does not declare " + Names.of(capability));
  }

  void add(String name, Consumer<Subject> body) {
    checks.add(new Check(name, false, whySkipped, directory -> examine(directory, body)));
  }

  void addSlow(String name, Consumer<Subject> body) {
    checks.add(new Check(name, true, whySkipped, directory -> examine(directory, body)));
  }

  private void examine(Path directory, Consumer<Subject> body) {
    try (Buckets buckets = new Buckets();
        Subject subject = new Subject(engine, directory, options, buckets)) {
      Expect.during(subject::history, () -> body.accept(subject));
    }
  }
}
