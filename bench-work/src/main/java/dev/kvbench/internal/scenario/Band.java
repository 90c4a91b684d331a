package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** A share of all sizes, spread evenly from {@code min} to {@code max}. */
public record Band(double share, int min, int max) implements Serializable {
  /** Reads bands such as {@code 70% 8 + 30% 200..400}. */
  static List<Band> parse(String what, String text, ToLongFunction<String> number) {
    List<Band> bands = new ArrayList<>();
    for (String band : text.split("\\+", -1)) {
      String[] halves = band.split("%", -1);
      if (halves.length != 2 || halves[1].contains(":")) {
        throw new IllegalArgumentException(
            what + " in shares is written like '70% 8 + 30% 200..400', not " + Names.quote(text));
      }
      Sizes sizes = Sizes.parse(what, halves[1].strip(), number);
      double share = Quantities.number("a share of " + what, halves[0].strip() + "%", 1e-9, 1);
      bands.add(new Band(share, sizes.min(), sizes.max()));
    }
    if (Math.abs(bands.stream().mapToDouble(Band::share).sum() - 1) > 1e-6) {
      throw new IllegalArgumentException(
          "the shares of " + what + " must add up to 100%, unlike " + Names.quote(text));
    }
    return bands;
  }

  static String percent(double share) {
    return BigDecimal.valueOf(share)
            .round(MathContext.DECIMAL64)
            .movePointRight(2)
            .stripTrailingZeros()
            .toPlainString()
        + "%";
  }

  @Override
  public String toString() {
    return percent(share) + " " + new Sizes(min, max, false);
  }
}
