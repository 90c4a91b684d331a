package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.latency;
import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Rerun;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is paired, what is the same, what gets no verdict, and what would decide the rest. */
class DecisionsTest {
  private static final List<Trial> BASELINE = repeats("s", "b", 100, 100, 100);

  private static Comparison throughput(Results results) {
    return Analysis.of(results).comparisons().get(0);
  }

  private static Results judged(Results results, Double margin, String stopping) {
    return Results.of(
        results.run().with(margin, stopping), results.environment(), results.trials());
  }

  private static List<Trial> inRounds(List<Trial> trials, int... rounds) {
    return IntStream.range(0, rounds.length)
        .mapToObj(i -> trials.get(i).in(new Round(rounds[i], 0, 2)))
        .toList();
  }

  @Test
  void figuresAreTheSameWhenTheWholeIntervalIsWithinTheMargin() {
    Results close = run(List.of(repeats("s", "a", 99, 100, 101), BASELINE));

    assertThat(throughput(close).equivalent()).isTrue();
    assertThat(throughput(close).verdict()).isEqualTo("undecided");
    assertThat(throughput(judged(close, 0.02, null)).equivalent()).isFalse();
    assertThat(throughput(run(List.of(repeats("s", "a", 90, 100, 111), BASELINE))).equivalent())
        .isFalse();
    assertThat(throughput(run(List.of(repeats("s", "a", 100), BASELINE))).equivalent()).isFalse();
  }

  @Test
  void aSmallSureDifferenceIsBoth() {
    Comparison small = throughput(run(List.of(repeats("s", "a", 101.9, 102, 102.1), BASELINE)));

    assertThat(small.verdict()).isEqualTo("faster");
    assertThat(small.equivalent()).isTrue();
  }

  @Test
  void theIntervalAllowsForTheStoppingRule() {
    Results fixed = run(List.of(repeats("s", "a", 90, 100, 111), BASELINE));

    assertThat(throughput(judged(fixed, null, "precision")).high())
        .isGreaterThan(throughput(judged(fixed, null, "budget")).high());
    assertThat(throughput(judged(fixed, null, "budget")).high())
        .isGreaterThan(throughput(fixed).high());
  }

  @Test
  void onlyTrialsOfOneRoundArePairsAndTheFiguresAgreeWithTheirRatio() {
    Results resumed =
        run(
            List.of(
                inRounds(repeats("s", "a", 200, 900, 400), 1, 2, 4),
                inRounds(repeats("s", "b", 100, 50, 200), 1, 3, 4)));
    Contest contest = Run.of(resumed).contests().get(0);
    Measure speed = Measure.throughput(contest.figures().get(0));

    assertThat(throughput(resumed).pairs()).isEqualTo(2);
    assertThat(throughput(resumed).ratio()).isCloseTo(2, within(1e-9));
    assertThat(contest.sides())
        .map(side -> Math.round(contest.typical(side, speed).orElseThrow()))
        .containsExactly(283L, 141L);
  }

  @Test
  void aTailOfFewSamplesHasARatioAndNoVerdict() {
    Results few =
        run(
            List.of(
                repeats("s", "a", trial -> trial.latency = latency(300, 50_000), 100, 100, 100),
                BASELINE));

    assertThat(Analysis.of(few).metricComparisons())
        .filteredOn(each -> "p99".equals(each.metric()))
        .singleElement()
        .matches(each -> each.ratio() > 9 && each.verdict() == null && !each.equivalent());
  }

  @Test
  void aBaselineOfFewSamplesWithholdsTheVerdictToo() {
    List<Trial> few =
        repeats("s", "b", trial -> trial.latency = latency(300, 50_000), 100, 100, 100);

    assertThat(Analysis.of(run(List.of(repeats("s", "a", 100, 100, 100), few))).metricComparisons())
        .filteredOn(each -> "p99".equals(each.metric()))
        .singleElement()
        .matches(each -> each.ratio() < 0.11 && each.verdict() == null);
  }

  @Test
  void sidesThatShareNoRoundAreComparedUnpaired() {
    Comparison found =
        throughput(
            run(
                List.of(
                    inRounds(repeats("s", "a", 199, 200, 201), 1, 2, 3),
                    inRounds(BASELINE, 4, 5, 6))));

    assertThat(found.ratio()).isCloseTo(2, within(1e-4));
    assertThat(found.verdict()).isEqualTo("faster");
  }

  @Test
  void aCompactionOfNothingWinsNothing() {
    Results idle =
        run(
            List.of(
                repeats(
                    "s",
                    "a",
                    trial -> {
                      trial.operation = "compact";
                      trial.statistics.put("compactions", 0L);
                    },
                    900,
                    901,
                    902),
                repeats("s", "b", trial -> trial.operation = "compact", 1, 1, 1)));

    assertThat(throughput(idle).verdict()).isNull();
    assertThat(Rerun.toDecide(Run.of(idle))).isEmpty();
  }

  @Test
  void theDecidingCommandNamesWhatIsOpenAndNothingElse() {
    Results results =
        run(
            List.of(
                inRounds(repeats("it's, odd", "a", 90, 100, 111), 1, 2, 3),
                    inRounds(repeats("it's, odd", "b", 100, 100, 100), 1, 2, 3),
                repeats("s", "a", 200, 201, 202), BASELINE,
                repeats("same", "a", 99, 100, 101), repeats("same", "b", 100, 100, 100)));

    Rerun rerun = Rerun.toDecide(Run.of(results)).orElseThrow();

    assertThat(rerun.command())
        .isEqualTo("kvbench -e a,b '--only=it'\\''s? odd' --precision=2.4% --max-repeats=1000");
    assertThat(rerun.seconds().orElseThrow()).isBetween(140.0, 180.0);
  }
}
