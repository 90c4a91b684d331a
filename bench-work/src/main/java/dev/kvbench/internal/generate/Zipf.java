package dev.kvbench.internal.generate;

/**
 * Draws ranks from 1 to n with probability proportional to rank^-exponent, exactly and for any
 * exponent from 0 up, by Hormann and Derflinger's rejection-inversion. Commons RNG's sampler stops
 * at 2^31 ranks.
 */
final class Zipf {
  private final double exponent;
  private final double areaAtStart;
  private final double squeeze;
  private long ranks;
  private double areaAtEnd;

  Zipf(long ranks, double exponent) {
    this.exponent = exponent;
    this.areaAtStart = area(1.5) - 1;
    this.squeeze = 2 - inverseArea(area(2.5) - Math.pow(2, -exponent));
    resize(ranks);
  }

  void resize(long newRanks) {
    ranks = newRanks;
    areaAtEnd = area((double) newRanks + 0.5);
  }

  long next(Rng rng) {
    while (true) {
      double area = areaAtEnd + rng.unit() * (areaAtStart - areaAtEnd);
      double x = inverseArea(area);
      long rank = Math.max(1, Math.min(ranks, (long) (x + 0.5)));
      double whole = (double) rank;
      if (whole - x <= squeeze || area >= area(whole + 0.5) - Math.pow(whole, -exponent)) {
        return rank;
      }
    }
  }

  /** The integral of t^-exponent from 1 to x. */
  private double area(double x) {
    double power = 1 - exponent;
    return Math.abs(power) < 1e-6 ? Math.log(x) : (Math.pow(x, power) - 1) / power;
  }

  private double inverseArea(double area) {
    double power = 1 - exponent;
    return Math.abs(power) < 1e-6
        ? Math.exp(area)
        : Math.pow(Math.max(0, 1 + area * power), 1 / power);
  }
}
