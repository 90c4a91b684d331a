package dev.kvbench.internal.result;

import java.util.List;

/**
 * One run, as stored in results.json.
 *
 * @param run what was asked for
 * @param comparisons of acknowledged throughput, derived from the trials
 * @param metricComparisons of other figures, derived from the trials
 * @param mixComparisons of the total and the operations of each phase that reports show otherwise
 *     than {@code comparisons} has it, derived from the trials
 * @param dueComparisons of the p99 from the time due in paced phases, derived from the trials
 * @param warnings every warning as a sentence, with what it touches in front
 * @param profiles from extra trials, if they were asked for
 */
public record Results(
    int format,
    RunDescription run,
    Environment environment,
    List<Trial> trials,
    List<Comparison> comparisons,
    List<Comparison> metricComparisons,
    List<Comparison> mixComparisons,
    List<Comparison> dueComparisons,
    List<String> warnings,
    List<Profile> profiles) {
  /** The newest format that this version reads, and the one that it writes. */
  public static final int FORMAT = 1;

  /** Returns results from which nothing has been derived yet. */
  public static Results of(RunDescription run, Environment environment, List<Trial> trials) {
    return of(run, environment, trials, List.of());
  }

  /** Returns the same with profiles. */
  public static Results of(
      RunDescription run, Environment environment, List<Trial> trials, List<Profile> profiles) {
    return new Results(
        FORMAT,
        run,
        environment,
        List.copyOf(trials),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.copyOf(profiles));
  }

  /** Returns what was measured under another description, with nothing derived yet. */
  public Results as(RunDescription other) {
    return of(other, environment, trials, profiles);
  }
}
