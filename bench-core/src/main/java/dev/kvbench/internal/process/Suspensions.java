package dev.kvbench.internal.process;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * Notices that a child was suspended, as by Ctrl-Z, a scheduler or a paused machine. Its reports
 * then have a gap. An engine can cause a gap too, through a long garbage collection, so the parent
 * must also have seen the child stopped, or have been away itself.
 */
final class Suspensions {
  private static final Duration LEAST_GAP = Duration.ofSeconds(1);

  /** A gap is longer than the suspension in it by up to the time between two reports. */
  private static final Duration LEAST_ABSENCE = Duration.ofMillis(800);

  private final Vitals vitals;
  private final LongSupplier clock;
  private long lastLookNanos;
  private long lastReportNanos;
  private boolean seenFromOutside;

  Suspensions(Vitals vitals, LongSupplier clock) {
    this.vitals = vitals;
    this.clock = clock;
    reset();
  }

  /** Starts anew, after a pause in which the parent was busy and the child's watch ended. */
  void reset() {
    lastLookNanos = clock.getAsLong();
    lastReportNanos = 0;
    seenFromOutside = false;
  }

  /** To be called several times a second. Returns how long this process was away, or zero. */
  Duration look(boolean childIsSilent) {
    long now = clock.getAsLong();
    Duration since = Duration.ofNanos(now - lastLookNanos);
    lastLookNanos = now;
    boolean wasAway = since.compareTo(LEAST_ABSENCE) >= 0;
    seenFromOutside |= wasAway || (childIsSilent && vitals.isStopped());
    return wasAway ? since : Duration.ZERO;
  }

  /** Takes in a report's time on the child's clock, and returns any suspension that it ends. */
  Optional<Duration> reported(long childNanos) {
    Duration gap = Duration.ofNanos(childNanos - lastReportNanos);
    lastReportNanos = childNanos;
    return seenFromOutside && gap.compareTo(LEAST_GAP) >= 0 ? Optional.of(gap) : Optional.empty();
  }
}
