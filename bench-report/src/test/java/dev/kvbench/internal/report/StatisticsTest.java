package dev.kvbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.internal.report.model.Rules;
import dev.kvbench.internal.report.model.Verdict;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.report.stats.Holm;
import java.util.Arrays;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** The formulas against figures that can be worked out by hand, or stand in a table of t. */
class StatisticsTest {
  private static final Offset<Double> CLOSE = within(1e-6);

  /** The 97.5% point of t with 4 degrees of freedom. */
  private static final double T4 = 2.7764451;

  private static double[] withLogs(double... logs) {
    return Arrays.stream(logs).map(Math::exp).toArray();
  }

  @Test
  void welchsErrorAndFreedomWeighEachSampleByItsOwnVariance() {
    // The means are 2 and 5, and their variances 1/3 and 5/3.
    Estimate found = Estimate.unpaired(withLogs(1, 2, 3), withLogs(2, 4, 6, 8));

    assertThat(found.logRatio()).isCloseTo(-3, CLOSE);
    assertThat(found.standardError()).isCloseTo(Math.sqrt(2), CLOSE);
    assertThat(found.freedom()).isCloseTo(4 / (1.0 / 9 / 2 + 25.0 / 9 / 3), CLOSE);
    assertThat(found.repeats()).isEqualTo(3);
  }

  @Test
  void twoRepeatsASideGiveAnIntervalAndOneGivesNone() {
    assertThat(Estimate.unpaired(withLogs(0, 2), withLogs(1, 3)).freedom()).isCloseTo(2, CLOSE);
    assertThat(Estimate.unpaired(withLogs(1, 1), withLogs(0, 0)).freedom()).isEqualTo(1);
    assertThat(Estimate.unpaired(withLogs(1), withLogs(0, 1, 2)).hasInterval()).isFalse();
  }

  @Test
  void anIntervalThatTouchesOneShowsNoDirection() {
    Estimate exactlyOne = new Estimate(0, 0, 4, 5);

    assertThat(exactlyOne.direction()).isZero();
    assertThat(exactlyOne.within(0)).isTrue();
    assertThat(exactlyOne.pValueBelow(1)).isEqualTo(1);
    assertThat(exactlyOne.pValueBelow(1.01)).isZero();
  }

  @Test
  void theEndOfTheIntervalIsWhereThePValueIsOneTail() {
    Estimate estimate = new Estimate(Math.log(2), 0.1, 4, 5);

    assertThat(estimate.reach()).isCloseTo(Math.expm1(0.1 * T4), CLOSE);
    assertThat(estimate.pValueBelow(2 * Math.exp(0.1 * T4))).isCloseTo(0.025, CLOSE);
    assertThat(estimate.pValueBelow(2)).isCloseTo(0.5, CLOSE);
  }

  @Test
  void welchsIntervalTakesFreedomThatIsNotWhole() {
    Estimate estimate = new Estimate(0, 0.1, 4.5, 3);

    assertThat(estimate.pValueBelow(estimate.high())).isCloseTo(0.025, CLOSE);
  }

  @Test
  void aStoppingRuleWidensTheErrorByTheFreedomThatItCost() {
    Estimate estimate = new Estimate(0, 0.1, 4, 5);

    assertThat(new Rules(0.05, "precision").corrected(estimate).standardError())
        .isCloseTo(0.1 * Math.sqrt(7.0 / 4), CLOSE);
    assertThat(new Rules(0.05, "budget").corrected(estimate).standardError())
        .isCloseTo(0.1 * Math.sqrt(4.5 / 4), CLOSE);
    assertThat(estimate.withoutInterval().allowingFor(3)).isEqualTo(estimate.withoutInterval());
  }

  @Test
  void aQuestionIsOpenUntilItShowsADifferenceOrSameness() {
    assertThat(Verdict.isOpen(new Estimate(0, 0.1, 4, 5), 0.05)).isTrue();
    assertThat(Verdict.isOpen(new Estimate(0, 0.01, 4, 5), 0.05)).isFalse();
    assertThat(Verdict.isOpen(new Estimate(1, 0.1, 4, 5), 0.05)).isFalse();
  }

  @Test
  void holmMultipliesByTheTestsLeftAndNeverFallsOrPassesOne() {
    assertThat(Holm.adjust(new double[] {0.04, 0.01, 0.7, 0.011, 0.6}))
        .containsExactly(new double[] {0.12, 0.05, 1, 0.05, 1}, CLOSE);
  }
}
