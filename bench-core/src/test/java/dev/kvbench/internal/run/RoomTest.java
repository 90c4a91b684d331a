package dev.kvbench.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomTest {
  @ParameterizedTest
  @CsvSource({
    "2, 200K, 8, 8, true",
    "2, 200K, 1, 8, false",
    "20, 200K, 8, 80, false",
    "2, 20M, 8, 800, false",
    "2, 20M, 80, 10, false",
    "2, 20M, 80, 80, true"
  })
  void trialsAreThereAtOnceOnlyWithRoomToSpare(
      int contenders, String keys, long memoryGib, long diskGib, boolean held) {
    Scenario scenario = ScenarioBuilder.of("workload=read threads=2 keys=" + keys);
    assertThat(Room.holds(contenders, scenario, memoryGib << 30, diskGib << 30)).isEqualTo(held);
  }
}
