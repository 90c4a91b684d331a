package dev.kvbench.internal.suite;

import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.ValueSample;
import dev.kvbench.internal.scenario.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The points of a sweep: every combination of the parameters that have several values. */
final class Sweep {
  private Sweep() {}

  /** Returns each point's values of the swept parameters; without a sweep, one empty point. */
  static List<Values> points(Values values) {
    List<Values> points = List.of(Values.NONE);
    for (Map.Entry<Parameter, List<String>> axis : values.given().entrySet()) {
      if ((long) points.size() * axis.getValue().size() > Planner.MOST_SCENARIOS) {
        throw new IllegalArgumentException(
            "the sweep is over the limit of " + Planner.MOST_SCENARIOS + " scenarios");
      }
      if (axis.getValue().size() > 1) {
        points =
            points.stream()
                .flatMap(
                    point -> axis.getValue().stream().map(text -> point.with(axis.getKey(), text)))
                .toList();
      }
    }
    return points;
  }

  /** Returns a point as it stands in a scenario's name. */
  static Map<String, String> labels(Values point) {
    Map<String, String> labels = new LinkedHashMap<>();
    point
        .given()
        .forEach((parameter, texts) -> labels.put(parameter.key(), label(parameter, texts.get(0))));
    return labels;
  }

  /** Of a path, only the last part is shown. */
  static String label(Parameter parameter, String text) {
    return parameter.isPath() ? ValueSample.name(text) : text;
  }
}
