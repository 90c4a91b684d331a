package dev.kvbench.internal.loop;

import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One thread's meters and byte counts, and its place in time. */
final class Tally {
  /** Parking overshoots by about this much, so the rest of a wait is spun. */
  private static final long PARK_SLACK_NANOS = 80_000;

  /** A longer gap between two calls is the scheduler's doing, not the harness's. */
  private static final long LONGEST_GAP_NANOS = 500_000;

  private final Phase phase;
  private final Map<String, Meter> meters = new LinkedHashMap<>();
  private final AtomicLong completed = new AtomicLong();
  private final double intervalNanos;
  private double nextOffsetNanos;
  private long startNanos;
  private long dueNanos;
  private long lastNanos;
  private long harnessNanos;
  private long submittedBytes;
  private long returnedBytes;

  Tally(Phase phase, int thread) {
    this.phase = phase;
    double rate = phase.extent().rate();
    this.intervalNanos = rate > 0 ? 1e9 * phase.threads() / rate : 0;
    this.nextOffsetNanos = intervalNanos * thread / phase.threads();
  }

  /** Returns an operation's meter, if the phase has the operation. */
  @Nullable Meter meter(Operation... alike) {
    if (!phase.mix().has(alike)) {
      return null;
    }
    String per =
        switch (alike[0]) {
          case PUT, DELETE, MERGE -> phase.batchSize() > 1 ? "batch" : "key";
          case RANGE -> "range";
          case SCAN -> "page";
          case COMPACT -> "compaction";
          default -> "key";
        };
    return meters.computeIfAbsent(alike[0].resultName(), name -> new Meter(per, intervalNanos > 0));
  }

  void start(long nanos) {
    startNanos = nanos;
    lastNanos = nanos;
  }

  /** In a paced phase, waits for the next operation's turn; false if that is past the limit. */
  boolean awaitTurn(long limitNanos) {
    if (intervalNanos == 0) {
      return true;
    }
    if (nextOffsetNanos >= (double) limitNanos) {
      return false;
    }
    dueNanos = startNanos + (long) nextOffsetNanos;
    nextOffsetNanos += intervalNanos;
    for (long wait = dueNanos - System.nanoTime(); wait > 0; wait = dueNanos - System.nanoTime()) {
      if (wait > PARK_SLACK_NANOS) {
        LockSupport.parkNanos(wait - PARK_SLACK_NANOS);
      } else {
        Thread.onSpinWait();
      }
    }
    return true;
  }

  /**
   * Lets a paced phase's last operation have its whole interval, or the rate would come out high.
   */
  void awaitEnd(long limitNanos) {
    long end =
        startNanos + (long) Math.min((double) limitNanos, (double) completed() * intervalNanos);
    while (end - System.nanoTime() > 0) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  /** Records operations that spent {@code nanos} in the engine and ended at {@code endNanos}. */
  void record(Meter meter, long operations, long nanos, long endNanos) {
    meter.record(operations, nanos, endNanos - dueNanos);
    long gap = endNanos - nanos - lastNanos;
    if (gap > 0 && gap < LONGEST_GAP_NANOS + 1000 * operations) {
      harnessNanos += gap;
    }
    lastNanos = endNanos;
    completed.setOpaque(completed.getPlain() + operations);
  }

  void submitted(long bytes) {
    submittedBytes += bytes;
  }

  void returned(long bytes) {
    returnedBytes += bytes;
  }

  /** The time from the start to the end of the last call, at no cost of reading the clock. */
  long elapsedNanos() {
    return lastNanos - startNanos;
  }

  /** May be called from any thread. */
  long completed() {
    return completed.getOpaque();
  }

  Map<String, Meter> meters() {
    return meters;
  }

  long harnessNanos() {
    return harnessNanos;
  }

  long submittedBytes() {
    return submittedBytes;
  }

  long returnedBytes() {
    return returnedBytes;
  }
}
