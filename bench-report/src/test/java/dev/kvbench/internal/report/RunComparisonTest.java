package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.compare.Gated;
import dev.kvbench.internal.report.compare.Judgement.Outcome;
import dev.kvbench.internal.report.compare.RunComparison;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.report.stats.Holm;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Status;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunComparisonTest {
  private static final Results OLD = run(List.of(repeats("s", "a", 99, 100, 101)));

  private static RunComparison gate(Results before, Results after) {
    return new RunComparison(before, after, new Gate(Map.of(Gated.THROUGHPUT, 0.05), false));
  }

  @Test
  void aLossBeyondTheToleranceIsARegression() {
    RunComparison comparison = gate(OLD, run(List.of(repeats("s", "a", 79, 80, 81))));

    assertThat(comparison.judgement().outcome()).isEqualTo(Outcome.REGRESSED);
    assertThat(comparison.text())
        .containsPattern("100 +80.0 +0.80x \\[0.78, 0.82] slower +REGRESSION");
  }

  @Test
  void aCertainLossWithinTheToleranceIsNot() {
    RunComparison comparison = gate(OLD, run(List.of(repeats("s", "a", 96.9, 97, 97.1))));

    assertThat(comparison.judgement().outcome()).isEqualTo(Outcome.PASSED);
    assertThat(comparison.text()).contains("] slower", "No regression");
  }

  @Test
  void aLossThatNoiseExplainsIsNotButIsPointedOut() {
    RunComparison comparison = gate(OLD, run(List.of(repeats("s", "a", 60, 80, 110))));

    assertThat(comparison.judgement().outcome()).isEqualTo(Outcome.PASSED);
    assertThat(comparison.text()).contains("the interval leaves room for such a loss");
  }

  @Test
  void aGateThatCouldJudgeNothingFails() {
    RunComparison comparison = gate(OLD, run(List.of(repeats("s", "a", 10))));

    assertThat(comparison.judgement().outcome()).isEqualTo(Outcome.UNJUDGED);
    assertThat(comparison.text())
        .contains("no throughput could be judged: a single repeat")
        .doesNotContain("No regression");
  }

  @Test
  void falseAlarmsStayRareHoweverManyScenariosThereAre() {
    Random random = new Random(1);
    Supplier<Results> noise =
        () ->
            run(
                IntStream.range(0, 20)
                    .mapToObj(
                        i ->
                            repeats(
                                "s" + i,
                                "a",
                                IntStream.range(0, 6)
                                    .mapToDouble(r -> Math.exp(9 + random.nextGaussian() / 10))
                                    .toArray()))
                    .toList());
    long alarms =
        IntStream.range(0, 300)
            .filter(
                i ->
                    new RunComparison(
                                noise.get(),
                                noise.get(),
                                new Gate(Map.of(Gated.THROUGHPUT, 0.0), false))
                            .judgement()
                            .outcome()
                        == Outcome.REGRESSED)
            .count();

    // 2.5% are allowed. Without the correction 40% of the runs would fail.
    assertThat(alarms).isLessThan(16);
  }

  @Test
  void holmStepsDown() {
    assertThat(Holm.adjust(new double[] {0.04, 0.01, 0.03, 0.6}))
        .containsExactly(new double[] {0.09, 0.04, 0.09, 0.6}, within(1e-12));
  }

  @Test
  void welchsIntervalCoversTheTrueRatioWhenTheSpreadsDiffer() {
    Random random = new Random(2);
    long covered =
        Stream.generate(
                () ->
                    Estimate.unpaired(
                        IntStream.range(0, 6)
                            .mapToDouble(i -> 2 * Math.exp(random.nextGaussian() * 0.2))
                            .toArray(),
                        IntStream.range(0, 10)
                            .mapToDouble(i -> Math.exp(random.nextGaussian() * 0.03))
                            .toArray()))
            .limit(4000)
            .filter(each -> each.low() <= 2 && 2 <= each.high())
            .count();

    assertThat(covered / 4000.0).isCloseTo(0.95, within(0.0104));
  }

  @Test
  void whatElseDiffersIsNamed() {
    Results before = run(List.of(repeats("s", "a", 1, 2), repeats("gone", "a", 1, 2)));
    Results after =
        run(
            List.of(
                repeats("s", "a", trial -> trial.settings.put("memtable-size", "1048576"), 1, 2),
                repeats("added", "a", 1, 2)),
            "xfs",
            List.of());

    assertThat(gate(before, after).text())
        .contains(
            "machine: file system was ext4, is xfs",
            "a: setting memtable-size was 64 KiB, is 1 MiB",
            "scenarios only in the old run: gone",
            "scenarios only in the new run: added");
  }

  @Test
  void aNewRunThatBrokeDoesNotPass() {
    RunComparison comparison =
        gate(OLD, run(List.of(repeats("s", "a", trial -> trial.status = Status.CRASHED, 1))));

    assertThat(comparison.hasFailures()).isTrue();
    assertThat(comparison.text()).contains("s, a: crashed in the new run");
  }

  @Test
  void runsWithNothingInCommonAreRefused() {
    assertThatThrownBy(() -> gate(OLD, run(List.of(repeats("other", "a", 1)))))
        .hasMessageContaining("no figure in common");
  }
}
