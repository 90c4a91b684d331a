package dev.kvbench.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SuspensionsTest {
  private static final Duration GAP = Duration.ofSeconds(8);

  private final FakeChild child = new FakeChild();
  private final Suspensions suspensions = new Suspensions(child, child::now);

  private void waitInSilence() {
    for (int look = 0; look < 32; look++) {
      child.pass(GAP.dividedBy(32));
      assertThat(suspensions.look(true)).isZero();
    }
  }

  @Test
  void aGapThatBothHadIsOne() {
    child.pass(GAP);
    assertThat(suspensions.look(false)).isEqualTo(GAP);
    assertThat(suspensions.reported(Duration.ofMillis(100).toNanos())).isEmpty();
    assertThat(suspensions.reported(GAP.plusMillis(100).toNanos())).contains(GAP);
  }

  @Test
  void aStoppedChildIsOne() {
    child.stopped = true;
    waitInSilence();
    assertThat(suspensions.reported(GAP.toNanos())).contains(GAP);
  }

  @Test
  void aLongGarbageCollectionIsTheEnginesOwn() {
    waitInSilence();
    assertThat(suspensions.reported(GAP.toNanos())).isEmpty();
  }

  @Test
  void theParentsOwnWorkInAPauseIsNoSign() {
    child.pass(GAP);
    suspensions.reset();
    waitInSilence();
    assertThat(suspensions.reported(GAP.toNanos())).isEmpty();
  }
}
