package dev.kvbench.internal.suite;

import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A named list of scenarios.
 *
 * @param name null for the one scenario of a command line
 * @param builtIn whether it ships with kvbench, so that an engine may substitute its settings
 * @param engines the contenders that run unless others are given, each as for {@code -e}
 * @param variants named settings; if there are any, each engine enters once with each
 * @param settings by a contender's label or engine
 * @param budget the time that a whole run may fill with further repeats
 * @param scale multiplies all counts and times, as the flag does
 * @param ratioOf the two contenders that the published ratios compare
 * @param keys the parameters that its file names
 * @param notes what the file asks for and does not get
 * @param lacks the counts that only a flag can supply, each with the error if none does
 */
public record Suite(
    @Nullable String name,
    String description,
    @Nullable String source,
    boolean builtIn,
    List<String> engines,
    Map<String, Map<String, String>> variants,
    Map<String, Map<String, String>> settings,
    @Nullable String baseline,
    @Nullable Integer repeats,
    @Nullable Duration budget,
    double scale,
    List<String> ratioOf,
    List<Outline> outlines,
    List<Given> keys,
    List<String> notes,
    Map<Parameter, String> lacks) {

  /** Returns the suite of a command line: one scenario, which its flags describe. */
  public static Suite ofFlags(@Nullable String scenarioName) {
    return of(List.of(new Outline(scenarioName, Values.NONE, List.of(), List.of(), "")));
  }

  /** Returns the suite of scenarios that were built in code. */
  public static Suite of(List<Outline> outlines) {
    List<Given> keys = new ArrayList<>();
    for (int i = 0; i < outlines.size(); i++) {
      for (Parameter parameter : outlines.get(i).values().given().keySet()) {
        keys.add(new Given(parameter, parameter.key() + " of scenario " + (i + 1), i, Given.ALL));
      }
    }
    return of(null, outlines, keys, List.of(), Map.of());
  }

  static Suite of(
      @Nullable String name,
      List<Outline> outlines,
      List<Given> keys,
      List<String> notes,
      Map<Parameter, String> lacks) {
    return new Suite(
        name, "", null, false, List.of(), Map.of(), Map.of(), null, null, null, 1, List.of(),
        outlines, keys, notes, lacks);
  }
}
