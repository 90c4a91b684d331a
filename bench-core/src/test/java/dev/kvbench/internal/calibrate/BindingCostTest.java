package dev.kvbench.internal.calibrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.internal.NativeLoop.Work;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BindingCostTest {
  @Test
  void neitherDriftNorAStalledSliceMovesTheRatio() {
    double[] natives = {100, 200, 400, 800, 1600, 3200, 6400};
    double[] ours = {75, 150, 300, 1, 1200, 2400, 4800};
    assertThat(BindingCost.of(Work.READ, ours, natives).ratio()).isEqualTo(0.75);
  }

  @ParameterizedTest
  @ValueSource(ints = {BindingCost.FEWEST_PAIRS, 9, 25, 100})
  void theIntervalHoldsTheTrueRatioNineteenTimesInTwenty(int pairs) {
    Random random = new Random(pairs);
    int held = 0;
    for (int run = 0; run < 2000; run++) {
      double[] ours = random.doubles(pairs).map(unit -> 0.9 / (1.01 - unit)).toArray();
      double[] natives = random.doubles(pairs).map(unit -> 1 / (1.01 - unit)).toArray();
      BindingCost cost = BindingCost.of(Work.READ, ours, natives);
      held += cost.low() <= 0.9 && 0.9 <= cost.high() ? 1 : 0;
    }
    assertThat(held).isBetween(1880, 1980);
  }
}
