package dev.kvbench.internal.meter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class StoppableClockTest {
  private StoppableClock inside;
  private StoppableClock outside;

  @BeforeEach
  void mapTwice(@TempDir Path folder) throws IOException {
    outside = StoppableClock.create(folder.resolve("clock"));
    inside = StoppableClock.open(folder.resolve("clock"));
  }

  @Test
  void aReaderWaitsForTheEndOfAStopAndSeesNothingOfIt() throws InterruptedException {
    Duration stop = Duration.ofMillis(100);
    long machineStart = System.nanoTime();
    long start = inside.nanos();
    inside.stop();
    CompletableFuture<Long> reading = CompletableFuture.supplyAsync(inside::nanos);
    Thread.sleep(stop.toMillis());
    assertThat(reading).isNotDone();

    outside.resume();
    assertThat(reading.join() - start)
        .isBetween(0L, System.nanoTime() - machineStart - stop.toNanos());
  }

  @Test
  void itNeverGoesBackForAThreadThatReadsThroughStops() {
    AtomicBoolean reads = new AtomicBoolean(true);
    CompletableFuture<Long> leastStep =
        CompletableFuture.supplyAsync(
            () -> {
              long least = Long.MAX_VALUE;
              long last = inside.nanos();
              while (reads.get()) {
                long now = inside.nanos();
                least = Math.min(least, now - last);
                last = now;
              }
              return least;
            });
    for (int stops = 0; stops < 300; stops++) {
      inside.stop();
      LockSupport.parkNanos(50_000);
      outside.resume();
      LockSupport.parkNanos(200_000);
    }
    reads.set(false);
    assertThat(leastStep.join()).isNotNegative();
  }

  @Test
  void resumingARunningClockChangesNothing() {
    outside.resume();
    long before = System.nanoTime();
    assertThat(inside.nanos()).isBetween(before, System.nanoTime());
  }
}
