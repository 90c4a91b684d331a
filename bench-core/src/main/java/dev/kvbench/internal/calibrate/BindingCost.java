package dev.kvbench.internal.calibrate;

import dev.kvbench.api.internal.NativeLoop.Work;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * kvbench's loop against the native one on one kind of work. All figures are medians of slices.
 *
 * @param ratio kvbench's speed over the native loop's, within a pair
 * @param low the start of the ratio's 95% interval
 * @param high its end
 */
public record BindingCost(
    Work work, double perSecond, double nativePerSecond, double ratio, double low, double high)
    implements Serializable {
  /** With fewer pairs, even the smallest and the largest ratio make no 95% interval. */
  public static final int FEWEST_PAIRS = 6;

  private static final double NORMAL_975 = 1.96;

  /** Takes each pair's operations a second. */
  static BindingCost of(Work work, double[] ours, double[] natives) {
    int pairs = ours.length;
    double[] ratios =
        IntStream.range(0, pairs).mapToDouble(i -> ours[i] / natives[i]).sorted().toArray();
    // The sign test's interval assumes no distribution, which suits slices that a flush disturbs.
    int outside = Math.max(0, (int) ((pairs - 1 - NORMAL_975 * Math.sqrt(pairs)) / 2));
    return new BindingCost(
        work,
        median(ours),
        median(natives),
        median(ratios),
        ratios[outside],
        ratios[pairs - 1 - outside]);
  }

  static double median(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
