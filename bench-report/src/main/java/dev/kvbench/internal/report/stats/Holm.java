package dev.kvbench.internal.report.stats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Holm's correction, which bounds the chance of any false alarm among many tests. */
public final class Holm {
  private Holm() {}

  /** Returns the adjusted p-values in the order given. Each is compared with the usual level. */
  public static double[] adjust(double[] pValues) {
    List<Integer> ascending =
        IntStream.range(0, pValues.length)
            .boxed()
            .sorted(Comparator.comparingDouble(index -> pValues[index]))
            .toList();
    double[] adjusted = new double[pValues.length];
    double highest = 0;
    int left = pValues.length;
    for (int index : ascending) {
      highest = Math.max(highest, Math.min(1, pValues[index] * left--));
      adjusted[index] = highest;
    }
    return adjusted;
  }
}
