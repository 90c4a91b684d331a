package dev.kvbench.internal.schedule;

import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.List;

/**
 * A contender's turn at a scenario.
 *
 * @param repeat counted from 1
 */
public record Turn(PlannedScenario planned, Contender contender, int repeat) {
  /** Returns the leading turns that are of one scenario and repeat, and so run together. */
  public static List<Turn> firstRound(List<Turn> turns) {
    return turns.stream()
        .takeWhile(
            turn ->
                turn.repeat == turns.get(0).repeat
                    && turn.planned.name().equals(turns.get(0).planned.name()))
        .toList();
  }
}
