package dev.kvbench.internal.schedule;

import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A contender's turn at a scenario.
 *
 * @param repeat counted from 1
 */
public record Turn(PlannedScenario planned, Contender contender, int repeat) {
  /** Returns the leading turns of one scenario and repeat, one a contender, which run together. */
  public static List<Turn> firstRound(List<Turn> turns) {
    Set<String> seated = new HashSet<>();
    return turns.stream()
        .takeWhile(
            turn ->
                turn.repeat == turns.get(0).repeat
                    && turn.planned.name().equals(turns.get(0).planned.name())
                    && seated.add(turn.contender.label()))
        .toList();
  }
}
