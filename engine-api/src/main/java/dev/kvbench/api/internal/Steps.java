package dev.kvbench.api.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Divides a range of numbers or sizes into round steps. */
public final class Steps {
  private static final int PARTS = 10;

  /** A range whose ends are this many times apart grows by factors. */
  private static final int WIDE = 4;

  private static final List<String> UNITS = List.of("", "KiB", "MiB", "GiB", "TiB");

  private Steps() {}

  /** Returns the steps in rising order, with both ends. Only a size ends in B, as 4KiB does. */
  public static List<String> between(String what, String from, String to) {
    boolean sizes = Stream.of(from, to).anyMatch(end -> end.matches("(?i).*(i|b)\\s*"));
    boolean whole = sizes || Stream.of(from, to).noneMatch(end -> end.matches(".*([.%]|[eE]-).*"));
    double low = read(what, from, sizes, whole);
    double high = read(what, to, sizes, whole);
    if (low >= high) {
      throw new IllegalArgumentException(
          "the range of " + what + " must rise, unlike " + Names.quote(from + ".." + to));
    }
    DoubleStream inner = whole ? wholeSteps(low, high) : fractions(low, high);
    return DoubleStream.concat(inner, DoubleStream.of(low, high))
        .filter(step -> step >= low && step <= high)
        .sorted()
        .mapToObj(step -> sizes ? size((long) step) : Quantities.plain(step))
        .distinct()
        .toList();
  }

  private static double read(String what, String text, boolean size, boolean whole) {
    long most = 1L << 50;
    if (!whole) {
      return Quantities.number(what, text, (double) -most, (double) most);
    }
    return (double)
        (size ? Quantities.size(what, text, 0, most) : Quantities.count(what, text, -most, most));
  }

  private static DoubleStream wholeSteps(double low, double high) {
    if (low <= 0 || high - low <= PARTS || high < WIDE * low) {
      return even(low, high).map(Math::rint);
    }
    return DoubleStream.iterate(1, power -> power <= high, power -> 2 * power)
        .flatMap(power -> DoubleStream.of(power, Math.rint(1.5 * power)));
  }

  private static DoubleStream fractions(double low, double high) {
    DoubleStream steps =
        low > 0 && high >= WIDE * low
            ? even(Math.log(low), Math.log(high)).map(Math::exp)
            : even(low, high);
    return steps.map(step -> BigDecimal.valueOf(step).round(new MathContext(2)).doubleValue());
  }

  private static DoubleStream even(double low, double high) {
    return IntStream.range(1, PARTS).mapToDouble(part -> low + (high - low) * part / PARTS);
  }

  /** Writes bytes exactly, in the largest unit that divides them. */
  public static String size(long bytes) {
    int unit = bytes == 0 ? 0 : Math.min(UNITS.size() - 1, Long.numberOfTrailingZeros(bytes) / 10);
    return (bytes >> (10 * unit)) + UNITS.get(unit);
  }
}
