package dev.kvbench.internal.report.stats;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A ratio of two positive figures, and how well it is known.
 *
 * @param standardError of {@code logRatio}
 * @param freedom the degrees of freedom; 0 when a single repeat leaves the error unknown
 * @param repeats the pairs, or the size of the smaller sample
 */
public record Estimate(double logRatio, double standardError, double freedom, int repeats) {
  /** The chance that the true ratio lies beyond one end of the 95% interval. */
  public static final double TAIL = 0.025;

  private static final Map<Double, Double> QUANTILES = new ConcurrentHashMap<>();

  /** Student's t on the logarithms of values such as the ratios of paired repeats. */
  public static Estimate of(double[] ratios) {
    Moments logs = Moments.ofLogs(ratios);
    return new Estimate(logs.mean, Math.sqrt(logs.varianceOfMean), logs.count - 1, logs.count);
  }

  /** Welch's t for {@code over} divided by {@code under}, whose repeats are not paired. */
  public static Estimate unpaired(double[] over, double[] under) {
    Moments a = Moments.ofLogs(over);
    Moments b = Moments.ofLogs(under);
    int repeats = Math.min(a.count, b.count);
    double variance = a.varianceOfMean + b.varianceOfMean;
    double freedom =
        repeats < 2 || variance == 0
            ? repeats - 1
            : variance * variance / (a.welchTerm() + b.welchTerm());
    return new Estimate(a.mean - b.mean, Math.sqrt(variance), freedom, repeats);
  }

  /** Returns the geometric mean of the ratio. */
  public double ratio() {
    return Math.exp(logRatio);
  }

  /** Returns whether there were enough repeats for an interval. */
  public boolean hasInterval() {
    return freedom > 0;
  }

  /** Returns the lower end of the 95% interval. */
  public double low() {
    return Math.exp(logRatio - margin());
  }

  /** Returns the upper end of the 95% interval. */
  public double high() {
    return Math.exp(logRatio + margin());
  }

  /** Returns 1 if the whole interval is above 1, -1 if it is below, and otherwise 0. */
  public int direction() {
    if (!hasInterval()) {
      return 0;
    }
    return low() > 1 ? 1 : high() < 1 ? -1 : 0;
  }

  /**
   * Returns whether the whole interval shows the two figures to be within a share of each other.
   */
  public boolean within(double share) {
    return hasInterval() && Math.abs(logRatio) + margin() <= Math.log1p(share);
  }

  /** Returns the ratio alone, for a figure that supports no verdict. */
  public Estimate withoutInterval() {
    return new Estimate(logRatio, 0, 0, repeats);
  }

  /** Returns the ratio divided by an exact number. */
  public Estimate over(double divisor) {
    return new Estimate(logRatio - Math.log(divisor), standardError, freedom, repeats);
  }

  /** Returns the ratio the other way round. */
  public Estimate inverse() {
    return new Estimate(-logRatio, standardError, freedom, repeats);
  }

  /**
   * Returns the estimate for repeats whose number was chosen by looking at them. They end sooner
   * when they happen to agree, which makes their variance too small by about {@code lost} degrees
   * of freedom.
   */
  public Estimate allowingFor(double lost) {
    return hasInterval()
        ? new Estimate(logRatio, standardError * Math.sqrt(1 + lost / freedom), freedom, repeats)
        : this;
  }

  /** Returns the one-sided p-value against the true ratio being {@code limit} or more. */
  public double pValueBelow(double limit) {
    double distance = logRatio - Math.log(limit);
    if (standardError == 0) {
      return distance < 0 ? 0 : 1;
    }
    return TDistribution.of(freedom).cumulativeProbability(distance / standardError);
  }

  /** Returns the share by which the interval's upper end exceeds the ratio. */
  public double reach() {
    return Math.expm1(margin());
  }

  private double margin() {
    // The quantile is found by search, and paired runs ask for the same few after every trial.
    return standardError
        * (freedom == Math.rint(freedom)
            ? QUANTILES.computeIfAbsent(freedom, Estimate::quantile)
            : quantile(freedom));
  }

  private static double quantile(double freedom) {
    return TDistribution.of(freedom).inverseSurvivalProbability(TAIL);
  }

  private record Moments(int count, double mean, double varianceOfMean) {
    static Moments ofLogs(double[] values) {
      double[] logs = Arrays.stream(values).map(Math::log).toArray();
      int count = logs.length;
      double mean = Arrays.stream(logs).average().orElseThrow();
      double squares = Arrays.stream(logs).map(each -> (each - mean) * (each - mean)).sum();
      return new Moments(count, mean, count < 2 ? 0 : squares / (count - 1) / count);
    }

    double welchTerm() {
      return varianceOfMean * varianceOfMean / (count - 1);
    }
  }
}
