package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class FloorTest {
  private final List<String> events = new CopyOnWriteArrayList<>();

  private Callable<String> trial(Floor floor, String name, double... turns) {
    Floor.Seat seat = floor.seat();
    return () -> {
      seat.begin();
      events.add("load");
      for (double progress : turns) {
        seat.awaitTurn(progress);
        events.add(name + progress);
      }
      seat.awaitAllMeasured();
      events.add("check");
      seat.leave();
      return name;
    };
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void turnsGoToTheOneBehindAndNothingElseRunsBesideThem(int cores) throws IOException {
    Floor floor = new Floor(cores);
    assertThat(
            SideBySide.call(
                List.of(trial(floor, "a", 0, 0.6), trial(floor, "b", 0, 0.3, 0.5, 0.9))))
        .containsExactly("a", "b");
    assertThat(String.join(" ", events))
        .isEqualTo("load load a0.0 b0.0 b0.3 b0.5 a0.6 b0.9 check check");
  }

  @Test
  void aTrialThatFailsInItsTurnHoldsNobodyUp() throws IOException {
    Floor floor = new Floor(1);
    Floor.Seat failing = floor.seat();
    Callable<String> fails =
        () -> {
          failing.begin();
          failing.awaitTurn(0);
          failing.leave();
          return "failed";
        };
    assertThat(SideBySide.call(List.of(fails, trial(floor, "b", 0, 0.5))))
        .containsExactly("failed", "b");
  }

  @Test
  void aSpoiledTrialEndsThoseThatWait() {
    Floor floor = new Floor(2);
    floor.seat();
    Callable<String> spoiled =
        () -> {
          throw new Spoiled("suspended");
        };
    assertThatThrownBy(() -> SideBySide.call(List.of(trial(floor, "a", 0), spoiled)))
        .hasMessage("suspended");
    assertThat(events).doesNotContain("a0.0");
  }
}
