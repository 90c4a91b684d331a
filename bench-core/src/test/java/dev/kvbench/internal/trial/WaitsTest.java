package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.TimeUse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two threads do a million puts in a second, so that each put has 2,000 ns of a thread's time. */
class WaitsTest {
  private static void check(
      double cpu, double queued, double stalled, boolean cutPhase, long diskMillis) {
    TimeUse each =
        new TimeUse(cpu, 0, cpu, 0, 0, 2000 - cpu - queued, queued, stalled, 0, null, null, 0, 0);
    OperationResult puts = new OperationResult(1_000_000, 1e6, null, null, null, null, null, null);
    PhaseResult phase =
        new PhaseResult(
            "write",
            2,
            1,
            null,
            Map.of("put", puts),
            null,
            List.of(),
            null,
            null,
            null,
            null,
            each);
    Waits.check(List.of(phase), cutPhase, Duration.ofMillis(diskMillis));
  }

  @ParameterizedTest
  @CsvSource({"2000, 0, 0, true, 0", "400, 400, 90, true, 90", "100, 0, 1500, false, 0"})
  void stopsAreFairToAnEngineThatWorksOrIsStoppedOnlyBetweenPhases(
      double cpu, double queued, double stalled, boolean cutPhase, long diskMillis) {
    assertThatCode(() -> check(cpu, queued, stalled, cutPhase, diskMillis))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({
    "600, 0, 0, true, 0, much of its time waiting",
    "1800, 0, 110, true, 0, holds its writers back",
    "2000, 0, 0, false, 110, much of its time waiting"
  })
  void theyAreRuledOutForOneThatWaitsForTimersOrTheDisk(
      double cpu, double queued, double stalled, boolean cutPhase, long diskMillis, String reason) {
    assertThatThrownBy(() -> check(cpu, queued, stalled, cutPhase, diskMillis))
        .isInstanceOf(Restless.class)
        .hasMessageContaining(reason);
  }
}
