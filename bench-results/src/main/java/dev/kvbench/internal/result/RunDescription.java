package dev.kvbench.internal.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run was asked to do.
 *
 * @param suite the suite's name, if one was run
 * @param source where the published ratios come from
 * @param command the arguments that repeat the run, unquoted
 * @param started an ISO-8601 instant
 * @param scenarios all that the whole plan holds, in order, also those of other shards
 * @param plan a fingerprint of the whole plan, equal for a run, its resumption and its shards
 * @param shard such as {@code 2/4}; null for a whole run
 * @param notes warnings about the plan as a whole, such as a property that is not honoured
 * @param traces what each scenario that is a replay replays, by its name
 * @param margin the share within which two figures count as the same; null for {@link
 *     #USUAL_MARGIN}
 * @param stopping what chose the repeats beyond {@code repeats}: the name of a {@link Stopping};
 *     null if there were none to choose
 * @param tuning the search that this run confirms, if it does
 */
public record RunDescription(
    String kvbenchVersion,
    @Nullable String suite,
    @Nullable String source,
    List<String> command,
    @Nullable String started,
    long seed,
    int repeats,
    List<String> contenders,
    String baseline,
    List<String> scenarios,
    List<PublishedRatio> published,
    @Nullable String plan,
    @Nullable String shard,
    List<String> notes,
    Map<String, TraceDescription> traces,
    @Nullable Double margin,
    @Nullable String stopping,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Tuning tuning) {
  /** The margin unless another is set. */
  public static final double USUAL_MARGIN = 0.05;

  /** Returns this run with another baseline. */
  public RunDescription against(String label) {
    return judged(label, margin, stopping, tuning);
  }

  /** Returns this run with another margin and stopping rule. Where one is null, its own stays. */
  public RunDescription with(@Nullable Double newMargin, @Nullable String newStopping) {
    return judged(
        baseline,
        newMargin == null ? margin : newMargin,
        newStopping == null ? stopping : newStopping,
        tuning);
  }

  /** Returns this run as the one that confirms a search. */
  public RunDescription confirming(Tuning search) {
    return judged(baseline, margin, stopping, search);
  }

  private RunDescription judged(
      String newBaseline,
      @Nullable Double newMargin,
      @Nullable String newStopping,
      @Nullable Tuning newTuning) {
    return new RunDescription(
        kvbenchVersion,
        suite,
        source,
        command,
        started,
        seed,
        repeats,
        contenders,
        newBaseline,
        scenarios,
        published,
        plan,
        shard,
        notes,
        traces,
        newMargin,
        newStopping,
        newTuning);
  }

  /** Returns the scenarios that fall to this run, which for a shard are not all. */
  public List<String> ownScenarios() {
    return shard == null ? scenarios : Shard.parse(shard).of(scenarios);
  }

  /** Returns a command's arguments without a flag that takes a value. */
  public static List<String> without(String flag, List<String> arguments) {
    List<String> kept = new ArrayList<>(arguments);
    for (int at = kept.indexOf(flag); at >= 0; at = kept.indexOf(flag)) {
      kept.subList(at, Math.min(at + 2, kept.size())).clear();
    }
    kept.removeIf(argument -> argument.startsWith(flag + "="));
    return List.copyOf(kept);
  }
}
