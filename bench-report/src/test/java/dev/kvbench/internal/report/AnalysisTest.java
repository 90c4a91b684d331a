package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisTest {
  private static Results analyse(List<Trial> contender, List<Trial> baseline) {
    return Analysis.of(run(List.of(contender, baseline)));
  }

  @Test
  void theIntervalIsStudentsOnThePairedLogRatios() {
    // The ratios 1, 2 and 4 have the logarithms 0, 1 and 2 in base 2, and t(2) is 4.302653.
    Comparison found =
        analyse(repeats("s", "a", 100, 600, 200), repeats("s", "b", 100, 300, 50))
            .comparisons()
            .get(0);

    assertThat(found.ratio()).isCloseTo(2, within(1e-9));
    assertThat(found.low()).isCloseTo(Math.pow(2, 1 - 4.302653 / Math.sqrt(3)), within(1e-5));
    assertThat(found.high()).isCloseTo(Math.pow(2, 1 + 4.302653 / Math.sqrt(3)), within(1e-4));
    assertThat(found.verdict()).isEqualTo("undecided");
  }

  @Test
  void pairingSeesThroughAMachineWhoseSpeedChanges() {
    List<Trial> slow = repeats("s", "slow", 100, 500, 2000);
    List<Trial> fast = repeats("s", "fast", 111, 549, 2203);

    assertThat(analyse(fast, slow).comparisons())
        .extracting(Comparison::verdict)
        .containsExactly("faster");
    assertThat(analyse(slow, fast).comparisons())
        .extracting(Comparison::verdict)
        .containsExactly("slower");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 6})
  void theIntervalCoversTheTrueRatio95TimesIn100(int count) {
    Random random = new Random(count);
    int scenarios = 4000;
    List<List<Trial>> sides = new ArrayList<>();
    for (int i = 0; i < scenarios; i++) {
      double[] machine = random.doubles(count, 5e5, 1e6).toArray();
      sides.add(
          repeats(
              "s" + i,
              "a",
              Arrays.stream(machine)
                  .map(each -> 1.3 * each * Math.exp(random.nextGaussian() * 0.15))
                  .toArray()));
      sides.add(
          repeats(
              "s" + i,
              "b",
              Arrays.stream(machine)
                  .map(each -> each * Math.exp(random.nextGaussian() * 0.05))
                  .toArray()));
    }
    long covered =
        Analysis.of(run(sides)).comparisons().stream()
            .filter(each -> each.low() <= 1.3 && 1.3 <= each.high())
            .count();

    // Three standard errors of a share of 4,000.
    assertThat((double) covered / scenarios).isCloseTo(0.95, within(0.0104));
  }

  @Test
  void oneRepeatGivesARatioAndNoVerdict() {
    assertThat(analyse(repeats("s", "a", 300), repeats("s", "b", 100)).comparisons())
        .singleElement()
        .satisfies(each -> assertThat(each.ratio()).isCloseTo(3, within(1e-9)))
        .extracting(Comparison::low, Comparison::high, Comparison::verdict)
        .containsOnlyNulls();
  }

  @Test
  void metricsAreHigherOrLower() {
    Consumer<TrialBuilder> hungry =
        trial -> {
          trial.peakRss = (300L + trial.repeat()) << 20;
          trial.latency = TrialBuilder.latency(20_000, 1000 + trial.repeat());
        };
    Results results =
        analyse(repeats("s", "a", hungry, 200, 201, 202), repeats("s", "b", 100, 100, 100));

    assertThat(results.metricComparisons())
        .extracting(each -> each.metric() + " " + each.verdict())
        .containsExactly(
            "settledPerSecond higher",
            "p99 lower",
            "peakRssBytes higher",
            "rssGrowthBytes higher",
            "cpuPerOperation lower",
            "databaseBytes undecided",
            "writeAmplification undecided",
            "spaceAmplification undecided");
  }

  @Test
  void oneWrongAnswerCostsAContenderAllItsRatios() {
    Results results =
        analyse(
            repeats(
                "s",
                "a",
                trial -> trial.status = trial.repeat() == 2 ? Status.WRONG : Status.OK,
                9,
                9,
                9),
            repeats("s", "b", 1, 1, 1));

    assertThat(results.comparisons()).isEmpty();
    assertThat(results.metricComparisons()).isEmpty();
  }

  @Test
  void aCrashCostsOnlyItsPair() {
    Results results =
        analyse(
            repeats(
                "s",
                "a",
                trial -> trial.status = trial.repeat() == 1 ? Status.CRASHED : Status.OK,
                1,
                40,
                600),
            repeats("s", "b", 1, 20, 300));

    assertThat(results.comparisons().get(0).ratio()).isCloseTo(2, within(1e-9));
    assertThat(results.comparisons().get(0).pairs()).isEqualTo(2);
    assertThat(results.warnings())
        .singleElement()
        .asString()
        .startsWith("s, a: some repeats failed");
  }

  @Test
  void analysingAgainChangesNothing() {
    Results once =
        analyse(repeats("s", "a", trial -> trial.threads = 64, 3, 4), repeats("s", "b", 1, 2));

    assertThat(once.warnings()).isNotEmpty();
    assertThat(Analysis.of(once)).isEqualTo(once);
  }
}
