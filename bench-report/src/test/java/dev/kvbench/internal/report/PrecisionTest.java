package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrecisionTest {
  private static boolean reached(double fraction, List<Trial> contender, List<Trial> baseline) {
    return Precision.reached(
        Stream.concat(contender.stream(), baseline.stream()).toList(), "b", fraction);
  }

  @Test
  void theIntervalMustBeThatNarrow() {
    // The ratios are 2% apart, so the interval reaches 4.30 * 2% / sqrt(3) = 5.1% above theirs.
    List<Trial> contender = repeats("s", "a", 98, 200, 408);
    List<Trial> baseline = repeats("s", "b", 100, 200, 400);

    assertThat(reached(0.052, contender, baseline)).isTrue();
    assertThat(reached(0.05, contender, baseline)).isFalse();
  }

  @Test
  void twoRepeatsThatAgreeAreNotEnough() {
    assertThat(reached(0.05, repeats("s", "a", 2, 2), repeats("s", "b", 1, 1))).isFalse();
  }

  @Test
  void withoutABaselineTheThroughputItselfMustBeSteady() {
    assertThat(reached(0.05, repeats("s", "a", 100, 101, 100), List.of())).isTrue();
    assertThat(reached(0.05, repeats("s", "a", 100, 150, 100), List.of())).isFalse();
  }

  @Test
  void whatNobodyCanRunIsNotRepeated() {
    assertThat(
            reached(
                0.05, repeats("s", "a", trial -> trial.status = Status.UNSUPPORTED, 1), List.of()))
        .isTrue();
  }
}
