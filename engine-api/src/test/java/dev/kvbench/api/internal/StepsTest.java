package dev.kvbench.api.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepsTest {
  @ParameterizedTest
  @CsvSource({
    "2, 5, 2 3 4 5",
    "1, 20, 1 2 3 4 6 8 12 16 20",
    "0, 100, 0 10 20 30 40 50 60 70 80 90 100",
    "-1, 1, -1 0 1",
    "512, 4KiB, 512 768 1KiB 1536 2KiB 3KiB 4KiB",
    "0.001, 10%, 0.001 0.0016 0.0025 0.004 0.0063 0.01 0.016 0.025 0.04 0.063 0.1"
  })
  void aRangeHasRoundStepsAndBothEnds(String from, String to, String steps) {
    assertThat(String.join(" ", Steps.between("x", from, to))).isEqualTo(steps);
  }

  @ParameterizedTest
  @CsvSource({"5, 5, must rise", "9, 2, must rise", "low, high, must be a count"})
  void aRangeThatIsNoneIsRefused(String from, String to, String reason) {
    assertThatThrownBy(() -> Steps.between("x", from, to)).hasMessageContaining(reason);
  }
}
