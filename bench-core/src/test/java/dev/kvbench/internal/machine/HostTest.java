package dev.kvbench.internal.machine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HostTest {
  @Test
  void theTicksMoveWithinAShortPhase() throws InterruptedException {
    for (int phase = 0; phase < 3; phase++) {
      long before = Host.ticks().totalMillis();
      Thread.sleep(60);
      assertThat(Host.ticks().totalMillis()).isGreaterThan(before);
    }
  }
}
