package dev.kvbench.internal.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The search that chose the settings which a run confirms. Its figures are of single trials that
 * were picked for being good, so only {@code confirmed} states a gain.
 *
 * @param goal throughput, p99, size or write-amplification
 * @param memoryBytes the limit, which is the same for all
 * @param seconds what the whole search took
 * @param confirmed the goal's ratios in the run's own trials: each winner over its defaults, then
 *     the engines at their best over each other
 */
public record Tuning(
    String goal,
    long memoryBytes,
    double seconds,
    List<Search> searches,
    List<Comparison> confirmed) {
  /** The folder, beside the results, with the results of the search's own trials. */
  public static final String FOLDER = "search";

  /**
   * One contender's search.
   *
   * @param contender the label of its defaults
   * @param winner the label of its best candidate; null if that is its defaults
   * @param seconds what its trials took, but for the first
   */
  public record Search(
      String contender,
      @Nullable String winner,
      double seconds,
      List<Option> options,
      List<Step> steps) {
    /** Returns the settings in which the winner differs from the defaults. */
    public Map<String, String> changes() {
      Map<String, String> changes = new LinkedHashMap<>();
      options.forEach(option -> changes.compute(option.name(), (name, none) -> option.best()));
      return changes;
    }
  }

  /**
   * An option that was searched.
   *
   * @param initial its value in the defaults
   * @param best the winner's value; null if it is the initial one
   * @param effect the search's estimate of the goal with that value over the goal without it
   * @param clear whether the effect stands out from the search's noise
   */
  public record Option(
      String name,
      List<String> values,
      String initial,
      @Nullable String best,
      @Nullable Double effect,
      boolean clear) {}

  /**
   * One trial of the search.
   *
   * @param changes its settings that are not the defaults
   * @param figure the goal's
   * @param dropped why it rules its candidate out
   */
  public record Step(
      Map<String, String> changes,
      @Nullable Double figure,
      @Nullable Long memoryBytes,
      @Nullable String dropped) {}

  /** Writes the settings of a candidate that are not the defaults. */
  public static String words(Map<String, String> changes) {
    return changes.isEmpty()
        ? "the defaults"
        : changes.entrySet().stream()
            .map(each -> each.getKey() + "=" + each.getValue())
            .collect(Collectors.joining(" "));
  }

  /** Returns this with what a run's trials confirm. */
  public Tuning confirming(List<Comparison> ratios) {
    return new Tuning(goal, memoryBytes, seconds, searches, ratios);
  }
}
