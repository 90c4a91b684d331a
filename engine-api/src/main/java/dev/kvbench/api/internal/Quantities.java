package dev.kvbench.api.internal;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads counts, sizes, times and switches as people write them. Errors name {@code what}. */
public final class Quantities {
  private static final Pattern QUANTITY =
      Pattern.compile(
          "([-+]?(?:\\d{1,30}(?:\\.\\d{0,30})?|\\.\\d{1,30})(?:e[-+]?\\d{1,2})?)\\s*([a-z%]*)");
  private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3}){1,6}");
  private static final Map<String, Long> COUNTS =
      Map.of(
          "",
          1L,
          "k",
          1_000L,
          "m",
          1_000_000L,
          "b",
          1_000_000_000L,
          "g",
          1_000_000_000L,
          "t",
          1_000_000_000_000L);
  private static final Map<String, Long> NANOS =
      Map.of(
          "ms",
          1_000_000L,
          "",
          1_000_000_000L,
          "s",
          1_000_000_000L,
          "m",
          60_000_000_000L,
          "min",
          60_000_000_000L,
          "h",
          3_600_000_000_000L);
  private static final Map<String, Long> SIZES = sizes();
  private static final Duration LONGEST = Duration.ofDays(30);

  private Quantities() {}

  /** Reads a decimal count: {@code 10M}, {@code 1e6}, {@code 1_000_000} or {@code 1,000,000}. */
  public static long count(String what, String text, long min, long max) {
    return whole(
        what, text, scaled(what, text, COUNTS, "a count such as 5000, 10M or 1e6"), min, max);
  }

  /** Reads a binary size in bytes: {@code 64MiB}, {@code 64MB}, {@code 4k} or {@code 100}. */
  public static long size(String what, String text, long min, long max) {
    return whole(
        what, text, scaled(what, text, SIZES, "a size such as 100, 4k or 64MiB"), min, max);
  }

  /**
   * Reads a time: {@code 500ms}, {@code 30s}, {@code 5m} or {@code 1h}; a bare number is seconds.
   */
  public static Duration duration(String what, String text) {
    double nanos = scaled(what, text, NANOS, "a time such as 500ms, 30s or 5m").doubleValue();
    if (nanos < 1e6 || nanos > (double) LONGEST.toNanos()) {
      throw refusal(what, "from 1 ms to 30 days", text);
    }
    return Duration.ofNanos((long) nanos);
  }

  /** Reads a number, or a percentage as its fraction. */
  public static double number(String what, String text, double min, double max) {
    double value =
        scaled(what, text, Map.of("", 100L, "%", 1L), "a number such as 0.5 or 50%")
            .movePointLeft(2)
            .doubleValue();
    if (value < min || value > max) {
      throw refusal(what, "from " + plain(min) + " to " + plain(max), text);
    }
    return value;
  }

  /** Reads true, yes, on or 1, or their opposites. */
  public static boolean flag(String what, String text) {
    return switch (Names.normalise(text)) {
      case "true", "yes", "on", "1" -> true;
      case "false", "no", "off", "0" -> false;
      default -> throw refusal(what, "true or false", text);
    };
  }

  /** Returns whether the text is one whole number whose commas group its thousands. */
  public static boolean groupsThousands(String text) {
    return THOUSANDS.matcher(text).matches();
  }

  /** Writes a number without an exponent or trailing zeros, in any locale. */
  public static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  private static BigDecimal scaled(String what, String text, Map<String, Long> units, String form) {
    String bare = text.strip().toLowerCase(Locale.ROOT).replace("_", "");
    Matcher matcher = QUANTITY.matcher(groupsThousands(bare) ? bare.replace(",", "") : bare);
    Long unit = matcher.matches() ? units.get(matcher.group(2)) : null;
    if (unit == null) {
      throw refusal(what, form, text);
    }
    return new BigDecimal(matcher.group(1)).multiply(BigDecimal.valueOf(unit));
  }

  private static long whole(String what, String text, BigDecimal value, long min, long max) {
    if (value.compareTo(BigDecimal.valueOf(min)) < 0) {
      throw refusal(what, "at least " + min, text);
    }
    if (value.compareTo(BigDecimal.valueOf(max)) > 0) {
      throw refusal(what, "at most " + max, text);
    }
    if (value.stripTrailingZeros().scale() > 0) {
      throw refusal(what, "a whole number", text);
    }
    return value.longValueExact();
  }

  private static IllegalArgumentException refusal(String what, String form, String text) {
    return new IllegalArgumentException(what + " must be " + form + ", not " + Names.quote(text));
  }

  private static Map<String, Long> sizes() {
    Map<String, Long> sizes = new HashMap<>(Map.of("", 1L, "b", 1L));
    long unit = 1;
    for (String prefix : List.of("k", "m", "g", "t")) {
      unit <<= 10;
      for (String suffix : List.of("", "b", "i", "ib")) {
        sizes.put(prefix + suffix, unit);
      }
    }
    return sizes;
  }
}
