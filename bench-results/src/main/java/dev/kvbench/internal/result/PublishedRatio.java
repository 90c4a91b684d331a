package dev.kvbench.internal.result;

/**
 * A study's claim about throughput: {@code contender} over {@code baseline}.
 *
 * @param label tells several claims about one figure apart, such as "Dec 2025"
 */
public record PublishedRatio(
    String scenario,
    String phase,
    String operation,
    String contender,
    String baseline,
    String label,
    double ratio) {}
