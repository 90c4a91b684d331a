package dev.kvbench.internal.result;

import org.jspecify.annotations.Nullable;

/**
 * One figure of a contender over the baseline's, with its 95% interval.
 *
 * @param phase null for a figure of the whole trial
 * @param operation null for a figure that is not of one operation
 * @param metric null for acknowledged throughput
 * @param low null, like {@code high} and {@code verdict}, after a single repeat, and for a figure
 *     of no work or of too few samples
 * @param verdict faster, slower or undecided; for a metric higher, lower or undecided
 * @param equivalent whether the whole interval is within the run's margin of 1
 * @param pairs the repeats in which both had the figure
 */
public record Comparison(
    String scenario,
    @Nullable String phase,
    @Nullable String operation,
    @Nullable String metric,
    String contender,
    String baseline,
    double ratio,
    @Nullable Double low,
    @Nullable Double high,
    @Nullable String verdict,
    boolean equivalent,
    int pairs) {}
