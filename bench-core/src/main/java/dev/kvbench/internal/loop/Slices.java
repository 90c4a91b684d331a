package dev.kvbench.internal.loop;

import dev.kvbench.internal.meter.Clock;
import java.util.concurrent.Phaser;

/**
 * Cuts a stage into slices of time, with a break after each. A thread takes its break between two
 * calls, so no latency holds one. A break lasts from when the last thread stops until the first is
 * awake again.
 */
final class Slices {
  private final Clock clock;
  private final SliceLengths lengths;
  private final Runnable inBreak;

  /** Its parties are the threads that still have work, and the one that leads them. */
  private final Phaser meeting;

  private boolean inside;
  private long edgeNanos;
  private volatile long breakNanos;

  Slices(Clock clock, int threads, SliceLengths lengths, Runnable inBreak) {
    this.clock = clock;
    this.lengths = lengths;
    this.inBreak = inBreak;
    this.meeting =
        new Phaser(threads + 1) {
          @Override
          protected boolean onAdvance(int phase, int parties) {
            if (phase % 2 == 0 && parties > 1) {
              beginBreak();
            }
            return false;
          }
        };
  }

  /** Returns when a slice ends that begins so far into the stage. Neither time counts breaks. */
  long endNanos(long fromNanos) {
    return fromNanos + lengths.nanosAfter(fromNanos);
  }

  /** Returns the time of all breaks so far. */
  long breakNanos() {
    return breakNanos;
  }

  /** Holds the breaks, until all threads have left or one has failed. */
  void lead() {
    while (meeting.arriveAndAwaitAdvance() >= 0 && meeting.getRegisteredParties() > 1) {
      inBreak.run();
      meeting.arriveAndAwaitAdvance();
    }
  }

  /** Ends a thread's slice, and returns when the next one began. */
  long awaitNext() {
    meeting.arriveAndAwaitAdvance();
    meeting.arriveAndAwaitAdvance();
    return endBreak();
  }

  /** Says that a thread has done all its work. */
  void leave() {
    meeting.arriveAndDeregister();
  }

  /** Lets nobody wait any more. */
  void abandon() {
    meeting.forceTermination();
  }

  private synchronized void beginBreak() {
    inside = true;
    edgeNanos = clock.nanos();
  }

  private synchronized long endBreak() {
    if (inside) {
      inside = false;
      long now = clock.nanos();
      breakNanos += now - edgeNanos;
      edgeNanos = now;
    }
    return edgeNanos;
  }
}
