package dev.kvbench.internal.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  private static final int DAY_SECONDS = 86_400;

  private final FakeChild child = new FakeChild();
  private final Watchdog watchdog = new Watchdog(Duration.ofSeconds(120), child, child::now);
  private int seconds;

  private void runFor(int more, Runnable eachSecond) {
    for (int end = seconds + more; seconds < end; ) {
      child.pass(Duration.ofSeconds(1));
      seconds++;
      eachSecond.run();
      watchdog.check();
    }
  }

  @Test
  void silenceEndsAtTheTimeout() {
    assertThatThrownBy(() -> runFor(DAY_SECONDS, () -> {})).hasMessage("no progress for 120 s");
    assertThat(seconds).isEqualTo(120);
  }

  @Test
  void reportsOfTheSameCountAreSilence() {
    assertThatThrownBy(() -> runFor(DAY_SECONDS, () -> watchdog.completed(7)))
        .isInstanceOf(JobFailure.class);
    assertThat(seconds).isEqualTo(121);
  }

  @Test
  void slowWorkGoesOnForEver() {
    assertThatCode(() -> runFor(DAY_SECONDS, () -> watchdog.completed(seconds / 100)))
        .doesNotThrowAnyException();
  }

  @Test
  void retriesEndEvenIfTheyFillTheStore() {
    Runnable retry =
        () -> {
          child.diskBytes += 2 << 20;
          child.storeBytes += 2 << 20;
        };
    assertThatThrownBy(() -> runFor(DAY_SECONDS, retry))
        .hasMessageContaining("kept using the disk");
    assertThat(seconds).isEqualTo(480);
  }

  @Test
  void aLargeStoreMayCompactForHoursButNotIdle() {
    child.storeBytes = 100L << 30;
    runFor(DAY_SECONDS, () -> child.diskBytes++);
    assertThatThrownBy(() -> runFor(150, () -> {})).hasMessage("no progress for 120 s");
  }

  @Test
  void timeInWhichNobodyRanDoesNotCount() {
    child.pass(Duration.ofHours(1));
    watchdog.excuse(Duration.ofHours(1));
    assertThatCode(() -> runFor(100, () -> {})).doesNotThrowAnyException();
  }

  @Test
  void aChildThatStaysStoppedIsCalledSo() {
    child.stopped = true;
    assertThatThrownBy(() -> runFor(120, () -> {})).hasMessageContaining("a signal has stopped");
  }
}
