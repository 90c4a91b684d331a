package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Quantities;
import java.io.Serializable;
import java.util.stream.IntStream;

/** A generalised Pareto distribution of sizes: most are small, and a long tail is not. */
public record Pareto(double shape, double scale) implements Serializable {
  private static final int QUANTILES = 100_000;

  static Pareto parse(String what, String shape, String scale) {
    return new Pareto(
        Quantities.number("the Pareto shape of " + what, shape, 0.001, 10),
        Quantities.number("the Pareto scale of " + what, scale, 0.001, 1e9));
  }

  /**
   * Returns the size that this share of all draws exceeds. As in db_bench, one that is too large
   * wraps around, and one that is too small becomes the least.
   */
  public int size(double share, int min, int max) {
    double size = Math.ceil(scale * (Math.pow(share, -shape) - 1) / shape);
    return Math.max(min, (int) (size > max ? size % (max + 1.0) : size));
  }

  double mean(int min, int max) {
    return IntStream.range(0, QUANTILES)
        .map(each -> size((each + 0.5) / QUANTILES, min, max))
        .average()
        .orElseThrow();
  }

  @Override
  public String toString() {
    return "pareto:" + Quantities.plain(shape) + ":" + Quantities.plain(scale);
  }
}
