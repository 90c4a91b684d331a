package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Several values of one setting, with each of which a contender enters. */
public final class OptionSweep {
  /** Stands between the values in a setting's text. No argument and no suite file can hold it. */
  private static final String BETWEEN = "\0";

  private OptionSweep() {}

  /** Splits a flag's text at its commas, unless they group a number's thousands. */
  public static List<String> split(String text) {
    return Quantities.groupsThousands(text) && text.contains(",0")
        ? List.of(text)
        : List.of(text.split(",", -1));
  }

  /** Returns the text of a setting that has these values. */
  public static String join(String name, List<String> values) {
    if (values.isEmpty() || values.stream().anyMatch(String::isBlank)) {
      throw new IllegalArgumentException("the sweep of " + Names.quote(name) + " lacks a value");
    }
    return values.stream().map(String::strip).distinct().collect(Collectors.joining(BETWEEN));
  }

  static List<String> values(String text) {
    return List.of(text.split(BETWEEN, -1));
  }

  /** Returns a contender for each combination of its values, labelled like {@code a/size=4}. */
  static List<Contender> expand(Contender contender, int most) {
    List<Contender> points = List.of(contender);
    for (Map.Entry<String, String> setting : contender.settings().entrySet()) {
      String name = setting.getKey();
      List<String> values = values(setting.getValue());
      if (values.size() > 1) {
        points =
            points.stream()
                .flatMap(
                    point ->
                        values.stream()
                            .map(
                                value ->
                                    point.with(
                                        point.label() + "/" + Names.oneLine(name + "=" + value),
                                        Map.of(name, value))))
                .limit(most + 1L)
                .toList();
      }
    }
    return points;
  }
}
