package dev.kvbench.internal.fit;

import dev.kvbench.internal.fit.Counts.Count;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Tells how far a key pattern is from a trace. It compares how many operations find their key
 * untouched for 16, 32, 64... operations, since those are the misses of ever larger caches. A
 * pattern's figures follow from Poisson arrivals, so nothing is simulated.
 */
final class Reuse {
  private static final int SHORTEST_POWER = 4;
  private static final int ROUNDS = 3;
  private static final int MOMENTS = 4;

  /** Counts below this share of the uses do not matter. */
  private static final double FLOOR = 0.02;

  private final Counts counts;
  private final double length;
  private final double uses;
  private final int[] powers;

  /** Keys that are equally popular, with their share of all picks. */
  record Tier(double keys, double share) {}

  /**
   * What a pattern comes to.
   *
   * @param inserts its puts that meet a key for the first time
   * @param misses its gets that find no value
   */
  record Match(double error, double inserts, double misses) {}

  /** Takes how many keys a followed one stands for. Short gaps are then too noisy to use. */
  Reuse(Counts counts, double weight) {
    this.counts = counts;
    length = counts.of(Count.OPERATIONS);
    uses = counts.uses();
    int first = SHORTEST_POWER + (weight > 1 ? Math.getExponent(weight) + 2 : 0);
    powers = IntStream.range(first, Math.getExponent(length)).toArray();
  }

  static List<Tier> zipf(double keys, double exponent) {
    List<Tier> tiers = new ArrayList<>();
    double whole = area(keys, exponent);
    for (double from = 0, to = 1;
        from < keys;
        from = to, to = Math.min(keys, Math.ceil(to * 1.3))) {
      tiers.add(new Tier(to - from, (area(to, exponent) - area(from, exponent)) / whole));
    }
    return tiers;
  }

  /** Returns about the sum of rank^-exponent over so many ranks. */
  private static double area(double ranks, double exponent) {
    double power = 1 - exponent;
    if (ranks <= 1) {
      return Math.max(0, ranks);
    }
    return Math.abs(power) < 1e-6
        ? 1 + Math.log((ranks + 0.5) / 1.5)
        : 1 + (Math.pow(ranks + 0.5, power) - Math.pow(1.5, power)) / power;
  }

  /** Matches a fixed popularity over keys that are all there from the start. */
  Match loaded(List<Tier> tiers) {
    double error =
        error(
            gap ->
                sum(
                    tiers,
                    share -> {
                      double rate = share * uses / length;
                      return -Math.expm1(-rate * gap)
                          + rate * (length - gap) * Math.exp(-rate * gap);
                    }));
    return new Match(error, 0, missesByDeletes(tiers));
  }

  /** Matches a fixed popularity over keys that only their first write brings into the store. */
  Match filling(List<Tier> tiers) {
    double firstMerges = counts.of(Count.FIRST_MERGES);
    double inserts = counts.inserts();
    double misses = 0;
    double updated = counts.of(Count.UPDATES) / Math.max(1, counts.rewrites());
    for (int round = 0; round < ROUNDS; round++) {
      double writes = counts.rewrites() + Math.min(inserts, counts.inserts());
      double lookups = counts.lookups() + Math.min(misses, counts.misses());
      inserts = sum(tiers, share -> -Math.expm1(-share * writes));
      misses = sum(tiers, share -> share * lookups * (1 - held(share * writes, 1)));
    }
    double writes = counts.rewrites() + Math.min(inserts, counts.inserts());
    double picks = uses - counts.rewrites() + writes + Math.min(misses, counts.misses());
    double error =
        error(
            gap ->
                sum(
                    tiers,
                    share ->
                        share
                            * picks
                            * Math.exp(-share * picks * gap / length)
                            * held(share * writes, 1 - gap / length)));
    misses += inserts * updated;
    // What the pattern lacks of these, the mix can add. What it has too much cannot be taken away.
    error += excess(inserts, counts.inserts() + firstMerges) + excess(misses, counts.misses());
    return new Match(error, Math.max(0, inserts - firstMerges), misses + missesByDeletes(tiers));
  }

  /** Matches Zipf by age, over the loaded keys and the inserts so far. */
  Match latest(double loaded, double exponent) {
    double error =
        error(
            gap ->
                IntStream.range(0, MOMENTS)
                    .mapToDouble(moment -> loaded + counts.inserts() * (moment + 0.5) / MOMENTS)
                    .map(keys -> uses / MOMENTS * untouched(keys, exponent, gap))
                    .sum());
    return new Match(error, 0, 0);
  }

  /** Returns the share of picks by age that find their key untouched for a gap. */
  private double untouched(double keys, double exponent, double gap) {
    double ageing = counts.inserts() * gap / length;
    double whole = area(keys, exponent);
    double age = 0;
    double share = 0;
    for (Tier tier : zipf(keys, exponent)) {
      double middle = age + tier.keys() / 2;
      age += tier.keys();
      if (middle > ageing) {
        double passed = (area(middle, exponent) - area(middle - ageing, exponent)) / whole;
        share += tier.share() * Math.exp(-passed * uses / counts.inserts());
      }
    }
    return share;
  }

  private double missesByDeletes(List<Tier> tiers) {
    double changes = counts.rewrites() + counts.of(Count.DELETES);
    double gets = counts.of(Count.GETS);
    return counts.of(Count.DELETES)
        / Math.max(1, changes)
        * sum(tiers, share -> share * gets * held(share * changes, 1));
  }

  /** Returns for how much of a leading share of the trace a key with so many writes has had one. */
  private static double held(double writes, double share) {
    return writes < 1e-9 ? 0 : share + Math.expm1(-writes * share) / writes;
  }

  private static double sum(List<Tier> tiers, DoubleUnaryOperator ofShare) {
    double sum = 0;
    for (Tier tier : tiers) {
      sum += tier.keys() * ofShare.applyAsDouble(tier.share() / tier.keys());
    }
    return sum;
  }

  private double error(DoubleUnaryOperator usesAfterGap) {
    return Arrays.stream(powers)
        .mapToDouble(
            power ->
                distance(
                    usesAfterGap.applyAsDouble(Math.scalb(1.0, power)),
                    Math.min(uses, counts.usesAfterGap(power))))
        .average()
        .orElse(0);
  }

  private double excess(double modelled, double real) {
    return modelled > real ? distance(modelled, real) : 0;
  }

  private double distance(double modelled, double real) {
    double floor = FLOOR * uses + 1;
    return Math.pow(Math.log((modelled + floor) / (real + floor)), 2);
  }
}
