package dev.kvbench.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OwnWritesTest {
  private static final int REMEMBERED = 4096;

  private final OwnWrites own = new OwnWrites();

  private void batch(long firstIndex, int count) {
    for (long index = firstIndex; index < firstIndex + count; index++) {
      own.collected(index, 10 * index);
    }
    own.applied();
  }

  @Test
  void aWriteCountsOnceItIsAcknowledgedAndABatchsLastStands() {
    own.collected(0, 1);
    own.collected(0, 2);
    assertThat(own.last(0)).isEqualTo(OwnWrites.UNKNOWN);
    own.applied();
    assertThat(own.last(0)).isEqualTo(2);
    assertThat(own.last(REMEMBERED)).isEqualTo(OwnWrites.UNKNOWN);
  }

  @Test
  void aLongBatchIsRememberedByItsEnd() {
    batch(0, REMEMBERED + 10);
    assertThat(own.last(9)).isEqualTo(OwnWrites.UNKNOWN);
    assertThat(own.last(10)).isEqualTo(100);
    assertThat(own.last(REMEMBERED + 9)).isEqualTo(10L * (REMEMBERED + 9));
  }

  @Test
  void onlyABatchTooLongToFollowOutdatesWhatCameBefore() {
    batch(7, 1);
    for (int writes : new int[] {REMEMBERED, REMEMBERED + 1}) {
      assertThat(own.last(7)).isEqualTo(70);
      for (int i = 0; i < writes; i++) {
        own.collected(1, i);
      }
      own.applied();
    }
    assertThat(own.last(7)).isEqualTo(OwnWrites.UNKNOWN);
  }
}
