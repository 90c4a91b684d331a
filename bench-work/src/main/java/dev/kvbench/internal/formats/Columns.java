package dev.kvbench.internal.formats;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.trace.BadTrace;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The header of a CSV file. Letter case does not matter, nor do spaces or hyphens for underscores.
 */
final class Columns {
  /**
   * How data frames and spreadsheets write whole numbers. 1.000 may be a thousand, and is refused.
   */
  private static final Pattern WITH_POINT =
      Pattern.compile("\\d{1,19}\\.00?|\\d\\.\\d{1,19}[eE]\\+?\\d\\d?");

  /** A column by its place. One that the file lacks is empty in every line. */
  record Column(String name, int index) {
    boolean present() {
      return index >= 0;
    }

    /** Returns the field without spaces around it. */
    String of(List<String> line) {
      String field = present() && index < line.size() ? line.get(index) : "";
      if (field.indexOf('\uFFFD') >= 0) {
        throw new BadTrace(name + " is not UTF-8 text");
      }
      return field.strip();
    }

    /** Reads a whole number from 0 to {@code limit}. */
    long number(List<String> line, long limit) {
      String text = of(line);
      try {
        long number =
            text.indexOf('.') >= 0 && WITH_POINT.matcher(text).matches()
                ? new BigDecimal(text).longValueExact()
                : Long.parseLong(text);
        if (number >= 0 && number <= limit) {
          return number;
        }
      } catch (NumberFormatException | ArithmeticException e) {
        throw refusal("a whole number", text);
      }
      throw refusal("from 0 to " + limit, text);
    }

    BadTrace refusal(String form, String text) {
      return new BadTrace(name + " must be " + form + ", not " + Names.quote(text));
    }
  }

  private final List<String> names;
  private final List<String> unused;

  Columns(List<String> header) {
    names =
        header.stream()
            .map(name -> name.strip().toLowerCase(Locale.ROOT).replace('-', '_').replace(' ', '_'))
            .toList();
    unused = new ArrayList<>(names);
    unused.removeIf(String::isEmpty);
  }

  /** Returns whether a column has one of these names. */
  boolean has(String... anyOf) {
    return names.stream().anyMatch(List.of(anyOf)::contains);
  }

  /** Returns the one column that has any of these names. */
  Column take(String... anyOf) {
    List<String> found = names.stream().filter(List.of(anyOf)::contains).toList();
    if (found.size() > 1) {
      throw new BadTrace(
          "the header has both " + found.get(0) + " and " + found.get(1) + "; keep one");
    }
    unused.removeAll(found);
    return found.isEmpty()
        ? new Column(anyOf[0], -1)
        : new Column(found.get(0), names.indexOf(found.get(0)));
  }

  /** Returns the names of the columns that were not taken. */
  List<String> unused() {
    return unused;
  }

  /** Refuses a line with more fields than the header, since its fields may have shifted. */
  void checkNotLonger(List<String> line) {
    for (int i = names.size(); i < line.size(); i++) {
      if (!line.get(i).isBlank()) {
        throw new BadTrace(
            "it has %d fields and the header has %d; put quotes around a field that holds the separator"
                .formatted(line.size(), names.size()));
      }
    }
  }
}
