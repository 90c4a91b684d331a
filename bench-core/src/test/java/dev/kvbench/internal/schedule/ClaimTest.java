package dev.kvbench.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ClaimTest {
  private static final List<Claim> CHEAP_AND_DEAR = List.of(new Claim(1, 1, 3), new Claim(1, 3, 3));

  private static int[] repeats(List<Claim> claims, double sharedSeconds) {
    int[] repeats = claims.stream().mapToInt(Claim::repeats).toArray();
    Claim.settle(claims, 40, sharedSeconds, 99).forEach(i -> repeats[i]++);
    return repeats;
  }

  @Test
  void theCheaperOfTwoEqualNeedsGetsMoreRepeats() {
    int[] repeats = repeats(CHEAP_AND_DEAR, 0);
    assertThat(repeats[0]).isGreaterThan(repeats[1] + 4);
    assertThat(repeats[0] - 3 + 3 * (repeats[1] - 3)).isEqualTo(40);
  }

  @Test
  void aRepeatPaysOnceForWhatItsScenariosShare() {
    assertThat(repeats(CHEAP_AND_DEAR, 4)).containsExactly(8, 8);
  }

  @Test
  void aGreatNeedGoesOnAloneThoughItPaysForThat() {
    assertThat(repeats(List.of(new Claim(1000, 1, 3), new Claim(1, 3, 3)), 4))
        .containsExactly(11, 3);
  }

  @Test
  void aRoundThatOnlyFillsUpTheTimeComesLast() {
    assertThat(Claim.settle(List.of(new Claim(1, 1, 2), new Claim(1000, 1, 5)), 11, 4, 99))
        .containsExactly(1, 1, 0);
  }
}
