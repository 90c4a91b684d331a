package dev.kvbench.internal.tune;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/**
 * A Gaussian process over the candidates. It takes a score for the sum of what the settings do, of
 * the machine's drift and of noise, and learns from the trials how large each is and which options
 * count.
 */
final class Surface {
  /** The levels of an option's weight, of the noise and of the drift, by factors of 4. */
  private static final int LEVELS = 7;

  private static final int USUAL_LEVEL = 3;
  private static final double LEAST_WEIGHT = 0.01;
  private static final double LEAST_NOISE = 0.002;

  /** What each level away from the usual must add to the log likelihood. */
  private static final double DOUBT = 0.4;

  private static final int PASSES = 3;
  private static final double DRIFT_TRIALS = 8;

  /** A score and its standard deviation. */
  record Belief(double mean, double deviation) {}

  private final List<Axis> axes;
  private final List<Observation> seen;
  private final double mean;
  private final RealVector scores;
  private final double[] weights;
  private final RealMatrix inverse;
  private final RealVector pulls;
  private final double variance;

  /** Fits one or more trials, which all have a score. */
  Surface(List<Observation> seen) {
    this.seen = seen;
    axes = seen.get(0).candidate().axes();
    double average = seen.stream().mapToDouble(Observation::score).average().orElseThrow();
    mean = average;
    scores =
        new ArrayRealVector(seen.stream().mapToDouble(each -> each.score() - average).toArray());
    int[] levels = likeliest();
    weights = weights(levels);
    inverse = factor(levels).getSolver().getInverse();
    pulls = inverse.operate(scores);
    variance = variance(pulls);
  }

  /** Returns the score that a candidate would have without drift and noise. */
  Belief of(Candidate candidate) {
    RealVector likeness = likeness(candidate);
    return new Belief(mean + likeness.dotProduct(pulls), deviation(1, likeness));
  }

  /** Returns by how much one candidate's score is above another's. */
  Belief lead(Candidate one, Candidate other) {
    RealVector likeness = likeness(one).subtract(likeness(other));
    return new Belief(
        likeness.dotProduct(pulls), deviation(2 - 2 * kernel(weights, one, other), likeness));
  }

  private double deviation(double prior, RealVector likeness) {
    return Math.sqrt(
        variance * Math.max(1e-9, prior - inverse.operate(likeness).dotProduct(likeness)));
  }

  private RealVector likeness(Candidate candidate) {
    return new ArrayRealVector(
        seen.stream().mapToDouble(each -> kernel(weights, candidate, each.candidate())).toArray(),
        false);
  }

  /** Returns a level for each option, then those of the noise and the drift. */
  private int[] likeliest() {
    int[] levels = new int[axes.size() + 2];
    Arrays.fill(levels, USUAL_LEVEL);
    double best = likelihood(levels);
    for (int pass = 0; pass < PASSES; pass++) {
      for (int at = levels.length - 1; at >= 0; at--) {
        for (int step : new int[] {-1, 1}) {
          int[] tried = levels.clone();
          tried[at] += step;
          double found =
              tried[at] < 0 || tried[at] >= LEVELS ? Double.NEGATIVE_INFINITY : likelihood(tried);
          if (found > best) {
            best = found;
            levels = tried;
            break;
          }
        }
      }
    }
    return levels;
  }

  private double likelihood(int[] levels) {
    CholeskyDecomposition factor = factor(levels);
    RealMatrix root = factor.getLT();
    return -0.5 * seen.size() * Math.log(variance(factor.getSolver().solve(scores)))
        - IntStream.range(0, seen.size()).mapToDouble(i -> Math.log(root.getEntry(i, i))).sum()
        - DOUBT * Arrays.stream(levels).map(level -> Math.abs(level - USUAL_LEVEL)).sum();
  }

  private double variance(RealVector solved) {
    return Math.max(1e-8, solved.dotProduct(scores) / seen.size());
  }

  private CholeskyDecomposition factor(int[] levels) {
    double[] each = weights(levels);
    double noise = LEAST_NOISE * Math.pow(4, levels[axes.size()]);
    double drift = LEAST_NOISE / 4 * Math.pow(4, levels[axes.size() + 1]);
    double[][] covariance = new double[seen.size()][seen.size()];
    for (int i = 0; i < seen.size(); i++) {
      for (int j = 0; j <= i; j++) {
        covariance[i][j] =
            kernel(each, seen.get(i).candidate(), seen.get(j).candidate())
                + drift
                    * Math.exp(
                        -Math.abs(seen.get(i).number() - seen.get(j).number()) / DRIFT_TRIALS)
                + (i == j ? noise : 0);
        covariance[j][i] = covariance[i][j];
      }
    }
    return new CholeskyDecomposition(new Array2DRowRealMatrix(covariance, false));
  }

  private double[] weights(int[] levels) {
    return Arrays.stream(levels, 0, axes.size())
        .mapToDouble(level -> LEAST_WEIGHT * Math.pow(4, level))
        .toArray();
  }

  /** Matérn's, of order 3/2. */
  private double kernel(double[] each, Candidate one, Candidate other) {
    double squares = 0;
    for (int axis = 0; axis < each.length; axis++) {
      squares += each[axis] * axes.get(axis).gap(one.at(axis), other.at(axis));
    }
    double distance = Math.sqrt(3 * squares);
    return (1 + distance) * Math.exp(-distance);
  }
}
