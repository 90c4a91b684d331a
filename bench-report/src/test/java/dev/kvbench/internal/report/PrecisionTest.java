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
    // Student's t reaches 2.57 * 2.2% / sqrt(6) = 2.3%, and stopping widens that by sqrt(8 / 5).
    List<Trial> contender = repeats("s", "a", 98, 204, 392, 102, 196, 408);
    List<Trial> baseline = repeats("s", "b", 100, 200, 400, 100, 200, 400);

    assertThat(reached(0.030, contender, baseline)).isTrue();
    assertThat(reached(0.029, contender, baseline)).isFalse();
  }

  @Test
  void fiveRepeatsThatAgreeAreNotEnough() {
    assertThat(reached(0.05, repeats("s", "a", 2, 2, 2, 2, 2), repeats("s", "b", 1, 1, 1, 1, 1)))
        .isFalse();
  }

  @Test
  void withoutABaselineTheThroughputItselfMustBeSteady() {
    assertThat(reached(0.05, repeats("s", "a", 100, 101, 100, 100, 101, 100), List.of())).isTrue();
    assertThat(reached(0.05, repeats("s", "a", 100, 150, 100, 100, 150, 100), List.of())).isFalse();
  }

  @Test
  void whatNobodyCanRunIsNotRepeated() {
    assertThat(
            reached(
                0.05, repeats("s", "a", trial -> trial.status = Status.UNSUPPORTED, 1), List.of()))
        .isTrue();
  }
}
