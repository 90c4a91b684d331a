package dev.kvbench.internal.process;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.result.Status;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells a hung job from a slow one. A long compaction completes nothing, but it uses the disk. So
 * does an engine that retries a write for ever, so the disk buys only as much time as the store's
 * size could explain.
 */
final class Watchdog {
  private static final int LOOKS_PER_TIMEOUT = 4;

  /** A slow disk that rewrites the store dozens of times still gets through it at this rate. */
  private static final long SLOWEST_STORE_BYTES_PER_SECOND = 1 << 20;

  private final Duration timeout;
  private final Vitals vitals;
  private final LongSupplier clock;
  private long completed = -1;
  private long diskBytes;
  private long lastWorkNanos;
  private long lastSignNanos;
  private long lastLookNanos;

  /** Set once a stall, since a retry may leave a new file behind each time. */
  private @Nullable Duration longestStall;

  Watchdog(Duration timeout, Vitals vitals, LongSupplier clock) {
    this.timeout = timeout;
    this.vitals = vitals;
    this.clock = clock;
    reset();
  }

  void completed(long count) {
    if (count != completed) {
      completed = count;
      reset();
    }
  }

  void reset() {
    lastWorkNanos = clock.getAsLong();
    lastSignNanos = lastWorkNanos;
    lastLookNanos = lastWorkNanos;
    longestStall = null;
  }

  /** Leaves out time in which nobody ran. */
  void excuse(Duration time) {
    lastWorkNanos += time.toNanos();
    lastSignNanos += time.toNanos();
  }

  void check() {
    long now = clock.getAsLong();
    if (now - lastLookNanos < timeout.toNanos() / LOOKS_PER_TIMEOUT) {
      return;
    }
    lastLookNanos = now;
    long bytes = vitals.diskBytes();
    if (bytes != diskBytes) {
      diskBytes = bytes;
      lastSignNanos = now;
    }
    if (now - lastSignNanos >= timeout.toNanos()) {
      throw timedOut(timeout, vitals.isStopped() ? ": a signal has stopped the process" : "");
    }
    if (now - lastWorkNanos >= timeout.toNanos()) {
      if (longestStall == null) {
        longestStall =
            timeout
                .multipliedBy(2)
                .plusSeconds(vitals.storeBytes() / SLOWEST_STORE_BYTES_PER_SECOND);
      }
      if (now - lastWorkNanos >= longestStall.toNanos()) {
        throw timedOut(
            longestStall,
            ", though it kept using the disk, as an engine does that retries a failed write");
      }
    }
  }

  private static JobFailure timedOut(Duration after, String detail) {
    return new JobFailure(
        Status.TIMEOUT,
        "no progress for " + Quantities.plain((double) after.toMillis() / 1000) + " s" + detail);
  }
}
