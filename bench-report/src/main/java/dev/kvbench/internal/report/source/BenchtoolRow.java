package dev.kvbench.internal.report.source;

import dev.kvbench.api.internal.Names;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One line of benchtool's CSV: one operation of one test on one engine.
 *
 * @param place the file and line, for messages
 * @param cells by the name of their column; without the empty ones
 */
record BenchtoolRow(String place, Map<String, String> cells, DecimalMark mark) {
  private static final Set<String> UNKNOWN =
      Set.of("n/a", "na", "nan", "-nan", "null", "-", "#n/a");

  String text(String column) {
    String text = cells.get(column);
    if (text == null) {
      throw new IllegalArgumentException(place + " has no " + column);
    }
    return text;
  }

  /** benchtool's engine names are lower case; a spreadsheet may have capitalised one. */
  String engine() {
    return text("engine").toLowerCase(Locale.ROOT);
  }

  double required(String column) {
    String text = text(column);
    return mark.read(text)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "%s: %s must be a number of 0 or more with a decimal %s like the others, not %s"
                        .formatted(place, column, Names.of(mark), Names.quote(text))));
  }

  Optional<Double> number(String column) {
    return cells.containsKey(column) && !UNKNOWN.contains(Names.normalise(text(column)))
        ? Optional.of(required(column))
        : Optional.empty();
  }

  /** Reads a column in which benchtool writes 0 for what it did not or could not measure. */
  Optional<Double> measured(String column) {
    return number(column).filter(value -> value > 0);
  }
}
