package dev.kvbench.internal.driver;

import dev.kvbench.internal.result.Results;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param table the report for a terminal
 * @param newTrials how many trials were not there before a resumed run
 * @param stopped whether an interrupt ended it early
 * @param shortfall null unless the budget was too small
 */
public record Outcome(
    Results results, String table, int newTrials, boolean stopped, @Nullable Shortfall shortfall) {}
