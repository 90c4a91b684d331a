package dev.kvbench.internal.schedule;

import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.PlannedScenario;

/**
 * A contender's turn at a scenario.
 *
 * @param repeat counted from 1
 */
public record Turn(PlannedScenario planned, Contender contender, int repeat) {}
