package dev.kvbench.internal.tune;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.api.internal.Steps;
import dev.kvbench.api.spi.Tunable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** One option's values, among which is the one that it has by default. */
final class Axis {
  /** Stands for a default that the engine does not report. */
  static final String UNKNOWN = "default";

  private final String name;
  private final List<String> values;
  private final int home;

  /** Numbers lie from 0 to 1 by their rank. Other values have no place. */
  private final double[] places;

  Axis(Tunable option, String initial) {
    name = option.name();
    List<String> all = new ArrayList<>(option.values());
    if (all.stream().noneMatch(value -> same(value, initial))) {
      boolean sizes = all.stream().anyMatch(value -> value.endsWith("iB"));
      all.add(
          sizes && initial.matches("\\d{1,18}") ? Steps.size(Long.parseLong(initial)) : initial);
    }
    all.sort(Comparator.comparingDouble(Axis::number));
    values = List.copyOf(all);
    home =
        IntStream.range(0, all.size())
            .filter(i -> same(all.get(i), initial))
            .findFirst()
            .orElseThrow();
    long numbers = all.stream().filter(value -> !Double.isNaN(number(value))).count();
    places =
        IntStream.range(0, all.size())
            .mapToDouble(i -> i < numbers ? i / Math.max(1.0, numbers - 1.0) : Double.NaN)
            .toArray();
  }

  String name() {
    return name;
  }

  List<String> values() {
    return values;
  }

  /** Returns the index of the default. */
  int home() {
    return home;
  }

  /** Returns the square of the distance between two values. A word stands apart from all others. */
  double gap(int one, int other) {
    if (one == other) {
      return 0;
    }
    double along = along(one) - along(other);
    return along * along + apart(one) + apart(other);
  }

  private double along(int index) {
    return Double.isNaN(places[index]) ? 0.5 : places[index];
  }

  private double apart(int index) {
    return Double.isNaN(places[index]) ? 0.25 : 0;
  }

  private static boolean same(String one, String other) {
    return Names.normalise(one).equals(Names.normalise(other)) || number(one) == number(other);
  }

  /** Returns NaN for a word. */
  private static double number(String text) {
    try {
      return text.matches("[-+\\d.eE]+%?")
          ? Quantities.number("", text, -Double.MAX_VALUE, Double.MAX_VALUE)
          : (double) Quantities.size("", text, 0, Long.MAX_VALUE);
    } catch (IllegalArgumentException word) {
      return Double.NaN;
    }
  }
}
