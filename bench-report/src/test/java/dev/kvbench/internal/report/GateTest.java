package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.latency;
import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.compare.Gated;
import dev.kvbench.internal.report.compare.Judgement;
import dev.kvbench.internal.report.compare.Judgement.Outcome;
import dev.kvbench.internal.report.compare.RunComparison;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Status;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GateTest {
  private static final double[] STEADY = {99, 100, 101};

  private static Gate gate(Gated gated) {
    return new Gate(Map.of(gated, 0.05), false);
  }

  private static Results pair(Consumer<TrialBuilder> change, double... rates) {
    return run(List.of(repeats("s", "new", change, rates), repeats("s", "old", 100, 100, 100)));
  }

  private static void worsen(TrialBuilder trial, Gated gated) {
    switch (gated) {
      case THROUGHPUT ->
          trial.mix =
              Map.of(
                  "put", new OperationResult(20, 10, 50.0, null, null, trial.latency, null, null));
      case SETTLED ->
          trial.mix =
              Map.of(
                  "put", new OperationResult(200, 100, 5.0, null, null, trial.latency, null, null));
      case P99 -> trial.latency = latency(20_000, 50_000);
      case MEMORY -> trial.peakRss *= 10;
      case WRITE_AMPLIFICATION -> trial.writeAmplification *= 10;
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachLimitGuardsItsOwnFigureInARunAndBetweenRuns(Gated worse) {
    Results both = pair(trial -> worsen(trial, worse), STEADY);
    Results before = run(List.of(repeats("s", "a", STEADY)));
    Results after = run(List.of(repeats("s", "a", trial -> worsen(trial, worse), STEADY)));

    for (Gated gated : Gated.values()) {
      Outcome expected = gated == worse ? Outcome.REGRESSED : Outcome.PASSED;
      assertThat(gate(gated).judge(both).outcome()).as("%s", gated).isEqualTo(expected);
      assertThat(new RunComparison(before, after, gate(gated)).judgement().outcome())
          .as("%s", gated)
          .isEqualTo(expected);
    }
  }

  @Test
  void aRegressionIsNamedAndAGainPasses() {
    assertThat(gate(Gated.THROUGHPUT).judge(pair(trial -> {}, 79, 80, 81)).text())
        .contains("new in s (put): throughput 0.80x [0.78, 0.83], more than 5% slower");
    assertThat(gate(Gated.THROUGHPUT).judge(pair(trial -> {}, 199, 200, 201)).passed()).isTrue();
  }

  private static void assertUnjudged(Gated gated, Results results, String why) {
    Judgement judgement = gate(gated).judge(results);
    assertThat(judgement.outcome()).isEqualTo(Outcome.UNJUDGED);
    assertThat(judgement.text().replaceAll("\\s+", " "))
        .contains(why)
        .doesNotContain("No regression");
  }

  @Test
  void aLimitThatCouldJudgeNothingFailsAndSaysWhy() {
    assertUnjudged(Gated.THROUGHPUT, pair(trial -> {}, 100), "a single repeat");
    assertUnjudged(
        Gated.P99, pair(trial -> trial.latency = latency(9, 5000), STEADY), "too few samples");
    assertUnjudged(
        Gated.WRITE_AMPLIFICATION,
        pair(trial -> trial.diskWriteMethod = null, STEADY),
        "only an upper bound");
    assertUnjudged(
        Gated.THROUGHPUT,
        pair(trial -> trial.status = Status.UNSUPPORTED, 1),
        "no scenario has it on both sides");
  }

  private static String words(Judgement judgement) {
    return judgement.text().replaceAll("\\s+", " ").strip();
  }

  @Test
  void aClearPassAndAClearRegressionSayNothingMore() {
    assertThat(words(gate(Gated.THROUGHPUT).judge(pair(trial -> {}, STEADY))))
        .isEqualTo(
            "No regression: the gate passes in all of 1 comparison, with Holm's correction. It guards against throughput more than 5% slower.");
    assertThat(words(gate(Gated.THROUGHPUT).judge(pair(trial -> {}, 9.9, 10, 10.1))))
        .startsWith("Regression: the gate fails in 1 of 1 comparison")
        .endsWith("more than 5% slower");
  }

  @Test
  void aPassSaysWhereALossCouldHide() {
    Judgement judgement = gate(Gated.THROUGHPUT).judge(pair(trial -> {}, 90, 100, 111));

    assertThat(judgement.passed()).isTrue();
    assertThat(words(judgement)).containsPattern("leaves room for such a loss.* - new in s");
  }

  @Test
  void oneLimitThatCanJudgeDoesNotCoverForAnother() {
    Gate both = new Gate(Map.of(Gated.THROUGHPUT, 0.05, Gated.P99, 0.05), false);
    Judgement judgement = both.judge(pair(trial -> trial.latency = latency(9, 5000), STEADY));

    assertThat(judgement.outcome()).isEqualTo(Outcome.UNJUDGED);
    assertThat(words(judgement))
        .contains(
            "no p99 could be judged: too few samples",
            "Not judged: 1 comparison, for too few samples");
  }

  @Test
  void aSingleRepeatBesideJudgedScenariosFailsOnlyAStrictGate() {
    Results results =
        run(
            List.of(
                repeats("s", "new", STEADY),
                repeats("s", "old", STEADY),
                repeats("once", "new", 100),
                repeats("once", "old", 100)));
    Judgement strict = new Gate(Map.of(Gated.THROUGHPUT, 0.05), true).judge(results);

    assertThat(gate(Gated.THROUGHPUT).judge(results).passed()).isTrue();
    assertThat(strict.outcome()).isEqualTo(Outcome.UNJUDGED);
    assertThat(words(strict)).containsPattern("new in once .* has a single repeat");
  }

  @Test
  void aGlaringLossDoesNotPassForWantOfRepeats() {
    assertUnjudged(Gated.THROUGHPUT, pair(trial -> {}, 7, 14), "far past the limit");
  }

  @Test
  void aMissingScenarioFailsOnlyWhenAskedTo() {
    Results whole = run(List.of(repeats("s", "a", STEADY), repeats("gone", "a", STEADY)));
    Results part = run(List.of(repeats("s", "a", STEADY)));
    Gate strict = new Gate(Map.of(Gated.THROUGHPUT, 0.05), true);

    assertThat(new RunComparison(whole, part, gate(Gated.THROUGHPUT)).judgement().passed())
        .isTrue();
    assertThat(new RunComparison(part, whole, strict).judgement().passed()).isTrue();
    Judgement judgement = new RunComparison(whole, part, strict).judgement();
    assertThat(judgement.outcome()).isEqualTo(Outcome.UNJUDGED);
    assertThat(judgement.text()).contains("missing: a in gone: not run");

    Results oneSided =
        run(
            List.of(
                repeats("s", "new", STEADY),
                repeats("s", "old", STEADY),
                repeats("gone", "old", STEADY)));
    assertThat(gate(Gated.THROUGHPUT).judge(oneSided).passed()).isTrue();
    assertThat(words(gate(Gated.THROUGHPUT).judge(oneSided)))
        .endsWith("fails the gate only with --fail-missing: - new in gone: not run");
    assertThat(strict.judge(oneSided).text()).contains("missing: new in gone: not run");
  }

  @Test
  void aGatedBudgetGoesToTheScenarioThatIsStillOpen() {
    ToDoubleFunction<double[]> need =
        rates -> Need.of(pair(trial -> {}, rates).trials(), "old", gate(Gated.THROUGHPUT));
    double open = need.applyAsDouble(new double[] {85, 90, 96});

    assertThat(open)
        .isGreaterThan(100 * need.applyAsDouble(new double[] {95, 100, 106}))
        .isGreaterThan(100 * need.applyAsDouble(new double[] {49.99, 50, 50.01}));
  }
}
