package dev.kvbench.bench;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.driver.Driver;
import dev.kvbench.internal.driver.PlanText;
import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.tune.Tuner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a benchmark will do, with nothing left to default. It is immutable. */
public final class Plan {
  private final Driver driver;
  private final Gate gate;
  private final @Nullable Tuner tuner;

  Plan(Driver driver, Gate gate, @Nullable Tuner tuner) {
    this.tuner = tuner;
    this.driver = driver;
    this.gate = gate;
  }

  /** Returns the scenarios' names. */
  public List<String> scenarios() {
    return driver.plan().scenarios().stream().map(PlannedScenario::name).toList();
  }

  /** Returns each contender's engine by its label, in the order given. */
  public Map<String, String> contenders() {
    Map<String, String> engines = new LinkedHashMap<>();
    driver.plan().contenders().forEach(each -> engines.put(each.label(), each.engine()));
    return Collections.unmodifiableMap(engines);
  }

  /** Returns the baseline's label. */
  public String baseline() {
    return driver.plan().baseline();
  }

  /** Returns what was asked for and will have no effect. The results repeat it. */
  public List<String> warnings() {
    return List.copyOf(driver.plan().notes());
  }

  /** Returns this plan with more warnings for its results and reports. */
  public Plan noting(List<String> warnings) {
    return new Plan(driver.noting(warnings), gate, tuner);
  }

  /**
   * Has each engine check its settings, and describes the scenarios with their time and disk need.
   *
   * @throws IllegalArgumentException if an engine refuses a setting
   */
  public String dryRun() {
    try {
      return tuner != null
          ? tuner.checked(driver)
          : PlanText.checked(driver.plan(), driver.options());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** See {@link Benchmark#start}. */
  public Run start(Path out, Listener listener) {
    return new Run(
        (folder, tracker) ->
            tuner != null ? tuner.run(driver, folder, tracker) : driver.run(folder, tracker),
        gate,
        requireNonNull(out, "the folder is null"),
        requireNonNull(listener, "the listener is null"));
  }

  /** Returns the plan in one line. */
  @Override
  public String toString() {
    return tuner != null
        ? tuner.headline(driver.plan())
        : PlanText.headline(driver.plan(), driver.options().schedule());
  }
}
