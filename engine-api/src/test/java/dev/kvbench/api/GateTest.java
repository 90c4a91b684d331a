package dev.kvbench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class GateTest {
  private final Gate gate = new Gate();

  @Test
  void aSecondCallAtOnceIsRefused() {
    gate.enter();
    assertThatIllegalStateException().isThrownBy(gate::enter).withMessageContaining("two threads");
  }

  @Test
  @Timeout(60)
  void shuttingWaitsForTheCallInProgressAndFreesOnce() throws InterruptedException {
    AtomicInteger freed = new AtomicInteger();
    gate.enter();
    Thread closer = new Thread(() -> gate.shut("closed", freed::incrementAndGet));
    closer.start();
    while (closer.getState() != Thread.State.TIMED_WAITING) {
      Thread.sleep(1);
    }
    assertThat(freed).hasValue(0);
    gate.leave();
    closer.join();
    gate.shut("closed", freed::incrementAndGet);
    assertThat(freed).hasValue(1);
    assertThatIllegalStateException().isThrownBy(gate::enter).withMessage("closed");
  }
}
