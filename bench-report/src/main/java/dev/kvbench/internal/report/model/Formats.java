package dev.kvbench.internal.report.model;

import dev.kvbench.internal.report.stats.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes numbers for people: three significant digits and a unit, the same in every locale. */
public final class Formats {
  /** Stands for a figure that is not known. */
  public static final String UNKNOWN = "n/a";

  private static final int DIGITS = 3;
  private static final int MOST_DIGITS = 6;

  /** An interval that reaches this many times its ratio says nothing of it. */
  private static final double USELESS_REACH = 100;

  private static final double LEAST_RATIO = 1e-4;
  private static final double MOST_RATIO = 1e6;

  private Formats() {}

  /** Writes a rate or a large count, such as {@code 1.25M}. */
  public static String rate(double value) {
    return scaled(value, 1000, "", "k", "M", "G");
  }

  /** Writes a size, such as {@code 64.0 MiB}. */
  public static String bytes(double value) {
    return value < 1000
        ? Math.round(value) + " B"
        : scaled(value, 1024, " B", " KiB", " MiB", " GiB", " TiB");
  }

  /** Writes a time given in nanoseconds. */
  public static String nanos(double value) {
    return scaled(value, 1000, " ns", " µs", " ms", " s");
  }

  /** Writes a fraction as a whole percentage. */
  public static String percent(double fraction) {
    return Math.round(fraction * 100) + "%";
  }

  /** Writes a share that a user gave, such as {@code 2.5%}. */
  public static String exactPercent(double fraction) {
    return BigDecimal.valueOf(fraction * 100)
            .round(new MathContext(MOST_DIGITS))
            .stripTrailingZeros()
            .toPlainString()
        + "%";
  }

  /** Writes a share with two digits, rounded down so that only the whole is 100%. */
  public static String share(double fraction) {
    BigDecimal percent = BigDecimal.valueOf(fraction).movePointRight(2);
    return percent.round(new MathContext(2, RoundingMode.DOWN)).stripTrailingZeros().toPlainString()
        + "%";
  }

  /** Writes an amplification. */
  static String factor(double value) {
    return value < 10 ? String.format(Locale.ROOT, "%.2f", value) : significant(value, DIGITS);
  }

  /** Writes a count in full, such as {@code 200,003}. */
  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Writes a count with its noun, which takes an s in the plural. */
  public static String count(long value, String noun) {
    return count(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** Writes a time that is only an estimate, such as {@code 3 min}. */
  public static String roughly(double seconds) {
    if (seconds < 100) {
      return 10 * (long) Math.ceil(seconds / 10) + " s";
    }
    return seconds < 6000 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
  }

  /** Writes such as {@code a, b and c}. */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** Writes the first items of a list, and counts the rest. */
  public static String list(List<String> items, int most) {
    return items.size() <= most
        ? list(items)
        : String.join(", ", items.subList(0, most)) + " and " + (items.size() - most) + " more";
  }

  /** Shortens a text to so many characters. */
  public static String cut(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 3)).stripTrailing() + "...";
  }

  /** Writes a call of kvbench, quoted for a POSIX shell. */
  public static String command(List<String> arguments) {
    return Stream.concat(Stream.of("kvbench"), arguments.stream())
        .map(
            each -> each.matches("[\\w@%+=:,./-]+") ? each : "'" + each.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" "));
  }

  /** Writes a ratio, such as {@code 1.25×}. */
  public static String ratio(double value) {
    return decimal(value, 0) + "×";
  }

  /** Writes the ratio with as many digits as its interval. */
  public static String ratio(Estimate estimate) {
    int extra = estimate.hasInterval() ? extraDigits(estimate.low(), estimate.high()) : 0;
    return decimal(estimate.ratio(), extra) + "×";
  }

  /** Writes the interval, such as {@code [1.10, 1.42]}; nothing after a single repeat. */
  public static String interval(Estimate estimate) {
    return estimate.hasInterval() ? interval(estimate.low(), estimate.high()) : "";
  }

  /** Writes an interval from its ends. */
  public static String interval(double low, double high) {
    if (low <= 1 && high >= 1 && high / low > USELESS_REACH * USELESS_REACH) {
      return "[too wide]";
    }
    int extra = extraDigits(low, high);
    return "[" + decimal(low, extra) + ", " + decimal(high, extra) + "]";
  }

  /** An interval that excludes 1 must not be rounded so that it seems to touch it. */
  private static int extraDigits(double low, double high) {
    if (low <= 1 && high >= 1) {
      return 0;
    }
    double nearest = low > 1 ? low : high;
    int extra = 0;
    while (extra < MOST_DIGITS - DIGITS && decimal(nearest, extra).equals(decimal(1, extra))) {
      extra++;
    }
    return extra;
  }

  private static String decimal(double value, int extraDigits) {
    if (value >= MOST_RATIO || value < LEAST_RATIO) {
      return value > 1 ? ">1M" : "<0.0001";
    }
    return value >= 0.1 && value < 9.995
        ? BigDecimal.valueOf(value).setScale(2 + extraDigits, RoundingMode.HALF_UP).toPlainString()
        : significant(value, value < 1 ? DIGITS - 1 : DIGITS);
  }

  private static String scaled(double value, int step, String... units) {
    int unit = 0;
    double rest = value;
    while (rest >= 999.5 && unit < units.length - 1) {
      rest /= step;
      unit++;
    }
    return significant(rest, DIGITS) + units[unit];
  }

  private static String significant(double value, int digits) {
    if (!Double.isFinite(value)) {
      return UNKNOWN;
    }
    if (value == 0) {
      return "0";
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(digits));
    return rounded.setScale(rounded.scale() + digits - rounded.precision()).toPlainString();
  }
}
