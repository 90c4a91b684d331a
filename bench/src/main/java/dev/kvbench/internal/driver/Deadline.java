package dev.kvbench.internal.driver;

import dev.kvbench.internal.schedule.Schedule;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Interrupts a run when a firm budget is spent, since a round can take longer than expected. */
final class Deadline implements AutoCloseable {
  private static final long LOOK_MILLIS = 50;

  private final Thread runner = Thread.currentThread();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final Future<?> looks;
  private boolean passed;

  /** Starts to watch the calling thread's run. */
  Deadline(Schedule schedule) {
    looks =
        timer.scheduleWithFixedDelay(
            () -> look(schedule), LOOK_MILLIS, LOOK_MILLIS, TimeUnit.MILLISECONDS);
  }

  private synchronized void look(Schedule schedule) {
    if (!passed && !timer.isShutdown() && schedule.isOverdue()) {
      passed = true;
      runner.interrupt();
    }
  }

  synchronized boolean hasPassed() {
    return passed;
  }

  /** Also clears its own interrupt, which may have come as the run ended. */
  @Override
  public synchronized void close() {
    looks.cancel(false);
    timer.shutdown();
    if (passed) {
      Thread.interrupted();
    }
  }
}
