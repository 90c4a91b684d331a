package dev.kvbench.internal.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.report.Need;
import dev.kvbench.internal.report.Precision;
import dev.kvbench.internal.report.model.Rules;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.report.stats.Holm;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.schedule.Claim;
import dev.kvbench.internal.schedule.WithinBudget.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The stopping rule, the budget and the gate on made-up ratios whose truth is known. */
class SimulatedRunsTest {
  private static final int SCENARIOS = 7;
  private static final Rules BUDGET = new Rules(0.05, Stopping.BUDGET.toString());
  private static final Rules PRECISION = new Rules(0.05, Stopping.PRECISION.toString());

  private final Random random = new Random(17);

  /** The shape of one trial's log throughput. Each has a variance of 1. */
  enum Noise {
    NORMAL,
    /** Trials are held up, and never hurried. */
    SKEWED,
    /** One trial in twenty has five times the noise. */
    HEAVY_TAILED;

    double ofTrial(RandomGenerator random) {
      return switch (this) {
        case NORMAL -> random.nextGaussian();
        case SKEWED -> -random.nextExponential();
        case HEAVY_TAILED ->
            random.nextGaussian() * (random.nextInt(20) == 0 ? 5 : 1) / Math.sqrt(2.2);
      };
    }
  }

  private Estimate repeat(List<Double> ratios, double truth, double deviation, Noise noise) {
    ratios.add(
        truth
            * Math.exp(deviation * (noise.ofTrial(random) - noise.ofTrial(random)) / Math.sqrt(2)));
    return Estimate.of(ratios.stream().mapToDouble(Double::doubleValue).toArray());
  }

  /** Spends rounds of equal length as a budget does, and returns what a report would show. */
  private List<Estimate> spend(
      int least,
      int rounds,
      IntToDoubleFunction truth,
      IntToDoubleFunction deviation,
      Noise noise,
      ToDoubleFunction<Estimate> need,
      Sequence sequence) {
    List<List<Double>> ratios =
        Stream.<List<Double>>generate(ArrayList::new).limit(SCENARIOS).toList();
    Estimate[] estimates = new Estimate[SCENARIOS];
    Claim[] claims = new Claim[SCENARIOS];
    for (int round = 0; round < rounds; round++) {
      int next =
          round < least * SCENARIOS
              ? round % SCENARIOS
              : next(List.of(claims), rounds - round, sequence);
      estimates[next] =
          repeat(ratios.get(next), truth.applyAsDouble(next), deviation.applyAsDouble(next), noise);
      claims[next] =
          new Claim(
              round < (least - 1) * SCENARIOS ? 0 : need.applyAsDouble(estimates[next]),
              1,
              estimates[next].repeats());
    }
    return Stream.of(estimates).map(BUDGET::corrected).toList();
  }

  private static int next(List<Claim> claims, int rounds, Sequence sequence) {
    List<Integer> granted = Claim.settle(claims, rounds, 0, 1000);
    return sequence == Sequence.NEEDIEST_FIRST
        ? granted.get(0)
        : granted.stream()
            .sorted()
            .min(Comparator.comparing(i -> claims.get(i).repeats()))
            .orElseThrow();
  }

  private List<Estimate> gated(int rounds, double limit, double planted, double deviation) {
    return spend(
        2,
        rounds,
        i -> i == 3 ? planted : 1,
        i -> deviation,
        Noise.NORMAL,
        ratio -> Need.atGate(ratio.over(limit)),
        Sequence.NEEDIEST_FIRST);
  }

  private static boolean fails(List<Estimate> ratios, double limit) {
    return Arrays.stream(
            Holm.adjust(ratios.stream().mapToDouble(each -> each.pValueBelow(limit)).toArray()))
        .anyMatch(p -> p < Estimate.TAIL);
  }

  private static double share(int runs, BooleanSupplier happens) {
    return (double) IntStream.range(0, runs).filter(run -> happens.getAsBoolean()).count() / runs;
  }

  /** Allows two standard errors of the simulation itself. */
  private static void assertFivePercentFalse(Stream<Estimate> ofEqualEngines) {
    List<Estimate> all = ofEqualEngines.toList();
    double share = (double) all.stream().filter(each -> each.direction() != 0).count() / all.size();
    assertThat(share).isBetween(0.015, 0.05 + 2 * Math.sqrt(0.05 * 0.95 / all.size()));
  }

  @ParameterizedTest
  @CsvSource({"NORMAL, 0.05", "NORMAL, 0.08", "NORMAL, 0.1", "SKEWED, 0.1", "HEAVY_TAILED, 0.1"})
  void aPrecisionHoldsFivePercent(Noise noise, double deviation) {
    Supplier<Estimate> run =
        () -> {
          List<Double> ratios = new ArrayList<>();
          Estimate estimate;
          do {
            estimate = repeat(ratios, 1, deviation, noise);
          } while (ratios.size() < 30 && !Precision.reached(estimate, 0.05));
          return PRECISION.corrected(estimate);
        };

    assertFivePercentFalse(Stream.generate(run).limit(5000));
  }

  @ParameterizedTest
  @EnumSource
  void aBudgetHoldsFivePercent(Noise noise) {
    assertFivePercentFalse(
        Stream.generate(
                () ->
                    spend(3, 50, i -> 1, i -> 0.03 * (1 + i), noise, Need::noise, Sequence.PASSES))
            .limit(500)
            .flatMap(List::stream));
  }

  @Test
  void aBudgetGoesWhereTheNoiseIs() {
    List<Estimate> ratios =
        spend(3, 100, i -> 1, i -> i == 0 ? 0.2 : 0.02, Noise.NORMAL, Need::noise, Sequence.PASSES);

    assertThat(ratios.get(0).repeats()).isGreaterThan(3 * ratios.get(1).repeats() / 2);
  }

  @ParameterizedTest
  @CsvSource({"28, 0.04", "40, 0.06", "55, 0.08"})
  void aGateAt3PercentCatches10InOneScenarioOfSeven(int rounds, double deviation) {
    assertThat(share(200, () -> fails(gated(rounds, 0.97, 0.9, deviation), 0.97)))
        .isGreaterThan(0.9);
  }

  @Test
  void aGateThatFollowsItsSuspicionsRaisesNoMoreFalseAlarms() {
    List<List<Estimate>> runs = Stream.generate(() -> gated(45, 1, 1, 0.06)).limit(600).toList();

    assertThat(runs.stream().filter(run -> fails(run, 1)).count())
        .isLessThanOrEqualTo(runs.size() / 40);
    assertFivePercentFalse(runs.stream().flatMap(List::stream));
  }
}
