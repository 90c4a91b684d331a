package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Quantities;

/** Values that compress to about a share of their size, written like {@code 30%}. */
public record Compressible(double share) implements ValueSource {
  static boolean isWritten(String text) {
    return text.strip().endsWith("%");
  }

  static Compressible parse(String text) {
    return new Compressible(Quantities.number("values", text, 0.01, 1));
  }

  @Override
  public String toString() {
    return Band.percent(share);
  }
}
