package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Results, grouped by scenario.
 *
 * @param contenders in the order that the user gave them
 * @param contests the scenarios that have a trial, in the order of the plan
 */
public record Run(Results results, List<String> contenders, List<Contest> contests) {
  /** Groups the trials. */
  public static Run of(Results results) {
    Set<String> labels = new LinkedHashSet<>(results.run().contenders());
    Map<String, List<Trial>> byScenario = new LinkedHashMap<>();
    results.run().scenarios().forEach(name -> byScenario.put(name, new ArrayList<>()));
    for (Trial trial : Search.outcomes(results.trials())) {
      labels.add(trial.contender());
      byScenario.computeIfAbsent(trial.scenario(), name -> new ArrayList<>()).add(trial);
    }
    List<String> contenders = List.copyOf(labels);
    return new Run(
        results,
        contenders,
        byScenario.values().stream()
            .filter(trials -> !trials.isEmpty())
            .map(
                trials ->
                    new Contest(
                        trials, contenders, results.run().baseline(), Rules.of(results.run())))
            .toList());
  }

  /** Returns the label that ratios are taken against. */
  public String baseline() {
    return results.run().baseline();
  }

  /** Returns the share within which two figures count as the same. */
  public double margin() {
    return Rules.of(results.run()).margin();
  }

  /** Returns in words the latency limits under which rates were searched, if any were. */
  public Optional<String> limits() {
    return contests.stream()
        .flatMap(contest -> contest.limit().stream())
        .distinct()
        .map(LatencyLimit::words)
        .reduce((one, other) -> one + " or " + other);
  }

  /** Returns the same trials with another baseline. */
  public Run against(String label) {
    return of(results.as(results.run().against(label)));
  }

  /** Returns the scenarios that were planned and have no trial. */
  public List<String> missing() {
    Set<String> present = contests.stream().map(Contest::name).collect(Collectors.toSet());
    return results.run().ownScenarios().stream().filter(name -> !present.contains(name)).toList();
  }

  /** Returns why a scenario of the plan has no trial. */
  public String absence(String scenario) {
    return results.run().ownScenarios().contains(scenario) ? Side.NOT_RUN : "in another shard";
  }

  /** Returns the contenders but the baseline. */
  public List<String> challengers() {
    return contenders.stream().filter(label -> !label.equals(baseline())).toList();
  }

  /** Finds a scenario by its name. */
  public Optional<Contest> contest(String name) {
    return contests.stream().filter(each -> each.name().equals(name)).findFirst();
  }

  /** Returns the machine that ran a trial. */
  public Environment machine(Trial trial) {
    Environment whole = results.environment();
    return trial.shard() == null ? whole : whole.shards().getOrDefault(trial.shard(), whole);
  }

  /** Returns a contender's engine with its version, as far as the trials tell. */
  public String engine(String contender) {
    return results.trials().stream()
        .filter(trial -> trial.contender().equals(contender))
        .max(Comparator.comparing(trial -> trial.engineVersion() != null))
        .map(
            each ->
                each.engine() + (each.engineVersion() == null ? "" : " " + each.engineVersion()))
        .orElse(contender);
  }
}
