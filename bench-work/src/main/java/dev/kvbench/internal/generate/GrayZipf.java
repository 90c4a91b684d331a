package dev.kvbench.internal.generate;

/**
 * Gray's approximation of Zipf 0.99, as YCSB and benchtool compute it. It is here only to reproduce
 * their keys; {@link Zipf} is exact.
 */
final class GrayZipf {
  private static final double THETA = 0.99;
  private static final double FIRST_TWO = 1 + Math.pow(0.5, THETA);
  private static final double YCSB_ITEMS = 10_000_000_001.0;
  private static final double YCSB_ZETA = 26.46902820178302;
  private static final int SUMMED_TERMS = 1000;

  private final double items;
  private final double zeta;
  private final double eta;
  private final double power;

  private GrayZipf(double items, double zeta, double zetaOfTwo, double power) {
    this.items = items;
    this.zeta = zeta;
    this.eta = (1 - Math.pow(2 / items, 1 - THETA)) / (1 - zetaOfTwo / zeta);
    this.power = power;
  }

  static GrayZipf ycsb() {
    return new GrayZipf(YCSB_ITEMS, YCSB_ZETA, FIRST_TWO, 1 / (1 - THETA));
  }

  /** With theta where 1 / (1 - theta) belongs, which leaves two hot keys and a flat band. */
  static GrayZipf benchtool(long items) {
    return new GrayZipf((double) items, zeta(items), 1, THETA);
  }

  /** Returns a rank from 0. */
  long next(Rng rng) {
    double unit = rng.unit();
    if (unit * zeta < FIRST_TWO) {
      return unit * zeta < 1 ? 0 : 1;
    }
    return (long) (items * Math.pow(eta * unit - eta + 1, power));
  }

  /** Sums the first terms, and takes the rest as an integral. */
  private static double zeta(long items) {
    long summed = Math.min(items, SUMMED_TERMS);
    double sum = 0;
    for (int k = 1; k <= summed; k++) {
      sum += Math.pow(k, -THETA);
    }
    return sum
        + (Math.pow((double) items + 0.5, 1 - THETA) - Math.pow((double) summed + 0.5, 1 - THETA))
            / (1 - THETA);
  }
}
