package dev.kvbench.internal.contract;

import dev.kvbench.api.Capability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.Engines;
import dev.kvbench.api.StoreOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The rules that an engine must keep, given the capabilities and limits that it declares. */
public final class Contract {
  private final String engine;
  private final StoreOptions options;
  private final EngineInfo info;
  private final List<Check> checks = new ArrayList<>();

  private Contract(String engine, StoreOptions options) {
    this.engine = engine;
    this.options = options;
    this.info = Engines.describe(engine, options);
  }

  /**
   * Returns every check that applies to an engine.
   *
   * @throws IllegalArgumentException if the engine is unknown or keeps no data
   */
  public static List<Check> all(String engine, StoreOptions options) {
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
    ModelRun.addTo(contract);
    return List.copyOf(contract.checks);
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

  void add(String name, Consumer<Subject> body) {
    checks.add(new Check(name, false, directory -> examine(directory, body)));
  }

  void addSlow(String name, Consumer<Subject> body) {
    checks.add(new Check(name, true, directory -> examine(directory, body)));
  }

  private void examine(Path directory, Consumer<Subject> body) {
    try (Subject subject = new Subject(engine, directory, options)) {
      body.accept(subject);
    }
  }
}
