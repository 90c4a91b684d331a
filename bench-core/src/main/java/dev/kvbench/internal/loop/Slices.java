package dev.kvbench.internal.loop;

import dev.kvbench.internal.meter.Clock;
import java.time.Duration;
import java.util.concurrent.Phaser;

/**
 * Cuts a stage into slices of time, with a break after each. A thread takes its break between two
 * calls, so no latency holds one.
 */
final class Slices {
  private final Clock clock;
  private final long lengthNanos;
  private final Runnable inBreak;

  /** Its parties are the threads that still have work, and the one that leads them. */
  private final Phaser meeting;

  private volatile long startNanos;
  private volatile long breakNanos;

  Slices(Clock clock, int threads, Duration length, Runnable inBreak) {
    this.clock = clock;
    this.lengthNanos = length.toNanos();
    this.inBreak = inBreak;
    this.meeting = new Phaser(threads + 1);
  }

  long lengthNanos() {
    return lengthNanos;
  }

  /** Returns the time of all breaks so far. */
  long breakNanos() {
    return breakNanos;
  }

  /** Holds the breaks, until all threads have left or one has failed. */
  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the leader writes.
  void lead() {
    while (meeting.arriveAndAwaitAdvance() >= 0 && meeting.getRegisteredParties() > 1) {
      long from = clock.nanos();
      inBreak.run();
      startNanos = clock.nanos();
      breakNanos += startNanos - from;
      meeting.arriveAndAwaitAdvance();
    }
  }

  /** Ends a thread's slice, and returns when the next one began. */
  long awaitNext() {
    meeting.arriveAndAwaitAdvance();
    meeting.arriveAndAwaitAdvance();
    return startNanos;
  }

  /** Says that a thread has done all its work. */
  void leave() {
    meeting.arriveAndDeregister();
  }

  /** Lets nobody wait any more. */
  void abandon() {
    meeting.forceTermination();
  }
}
