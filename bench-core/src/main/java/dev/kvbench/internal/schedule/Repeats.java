package dev.kvbench.internal.schedule;

import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The trials that one scenario has had. */
record Repeats(Plan plan, PlannedScenario planned, List<Trial> trials) {
  static List<Repeats> of(Plan plan, List<PlannedScenario> scenarios, List<Trial> done) {
    Map<String, List<Trial>> byScenario =
        done.stream().collect(Collectors.groupingBy(Trial::scenario));
    return scenarios.stream()
        .map(each -> new Repeats(plan, each, byScenario.getOrDefault(each.name(), List.of())))
        .toList();
  }

  /**
   * Puts turns in passes over the scenarios. That spreads a scenario's repeats over the run, so
   * that its interval covers a machine that drifts.
   */
  static List<Turn> inPasses(Stream<Turn> turns) {
    return turns.sorted(Comparator.comparingInt(Turn::repeat)).toList();
  }

  /** Returns the plan's repeats, or more if a later one has been begun. */
  int due() {
    return trials.stream().mapToInt(Trial::repeat).reduce(plan.repeats(), Math::max);
  }

  List<Turn> missingUpTo(int lastRepeat) {
    Set<Map.Entry<String, Integer>> done =
        trials.stream()
            .map(trial -> Map.entry(trial.contender(), trial.repeat()))
            .collect(Collectors.toSet());
    return IntStream.rangeClosed(1, lastRepeat)
        .mapToObj(this::round)
        .flatMap(List::stream)
        .filter(turn -> !done.contains(Map.entry(turn.contender().label(), turn.repeat())))
        .toList();
  }

  /** The order of the contenders rotates, so that none always goes first. */
  List<Turn> round(int repeat) {
    List<Contender> order = new ArrayList<>(plan.contenders());
    Collections.rotate(order, 1 - repeat);
    return order.stream().map(contender -> new Turn(planned, contender, repeat)).toList();
  }
}
