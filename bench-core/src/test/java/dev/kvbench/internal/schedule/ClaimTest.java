package dev.kvbench.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ClaimTest {
  private static final List<Claim> CHEAP_AND_DEAR = List.of(new Claim(1, 1, 3), new Claim(1, 3, 3));

  @Test
  void theCheaperOfTwoEqualNeedsGetsMoreRepeats() {
    int[] repeats = Claim.settle(CHEAP_AND_DEAR, 40, 0, 99);
    assertThat(repeats[0]).isGreaterThan(repeats[1] + 4);
    assertThat(repeats[0] - 3 + 3 * (repeats[1] - 3)).isEqualTo(40);
  }

  @Test
  void aRepeatPaysOnceForWhatItsScenariosShare() {
    assertThat(Claim.settle(CHEAP_AND_DEAR, 40, 4, 99)).containsExactly(8, 8);
  }

  @Test
  void aGreatNeedGoesOnAloneThoughItPaysForThat() {
    assertThat(Claim.settle(List.of(new Claim(1000, 1, 3), new Claim(1, 3, 3)), 40, 4, 99))
        .containsExactly(11, 3);
  }
}
