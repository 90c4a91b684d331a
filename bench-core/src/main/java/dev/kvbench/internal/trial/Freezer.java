package dev.kvbench.internal.trial;

import dev.kvbench.internal.machine.DiskWrites;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Stops;
import dev.kvbench.internal.meter.StoppableClock;
import java.time.Duration;

/**
 * Keeps a measured process stopped while others have their turn, and judges whether that was fair.
 * Timers and the disk go on meanwhile, which is a gift to an engine that waits for them.
 */
final class Freezer {
  private static final Duration LONGEST_STOPPING = Duration.ofSeconds(2);

  /** Of one core. Below that, it is no work that limits the engine. */
  private static final double LEAST_BUSY_SHARE = 0.7;

  /** Of the time of its slices, for the disk to finish what the engine's threads had begun. */
  private static final double MOST_DISK_SHARE = 0.2;

  /** Of the callers' time. An engine that throttles them goes by the machine's clock. */
  private static final double MOST_STALLED_SHARE = 0.05;

  private final long pid;
  private final StoppableClock clock;
  private long sliceStartNanos;
  private long sliceStartCpuNanos;
  private long sliceNanos;
  private long cpuNanos;
  private long stoppingNanos;

  Freezer(long pid, StoppableClock clock) {
    this.pid = pid;
    this.clock = clock;
  }

  /** Stops a process that waits between its phases, for as long as {@code others} runs. */
  void hold(Runnable others) {
    Stops.stop(pid);
    awaitStop();
    others.run();
    resume();
  }

  /** Does the same for a process that is stopping itself after a slice. */
  void endSlice(Runnable others) {
    long end = System.nanoTime();
    awaitStop();
    stoppingNanos += System.nanoTime() - end;
    sliceNanos += end - sliceStartNanos;
    cpuNanos += ProcessProbe.cpuNanos(pid) - sliceStartCpuNanos;
    others.run();
    resume();
  }

  /** Throws {@link Turns.Restless} if the stops may have changed a trial's figures. */
  void confirm(Measurement measurement, DiskWrites written) {
    if ((double) cpuNanos < LEAST_BUSY_SHARE * (double) sliceNanos
        || (double) stoppingNanos > MOST_DISK_SHARE * (double) sliceNanos) {
      throw new Turns.Restless("the engine waits for timers or the disk");
    }
    if (measurement.phases().stream().anyMatch(Freezer::stalled)) {
      throw new Turns.Restless("the engine holds its writers back");
    }
    if (written.doubt() != null) {
      throw new Turns.Restless("the engine's disk writes cannot be told from another's");
    }
  }

  private static boolean stalled(Measurement.Timed phase) {
    Long micros = phase.notes().stallMicros();
    return micros != null
        && 1e3 * (double) micros > MOST_STALLED_SHARE * (double) phase.outcome().threadNanos();
  }

  private void awaitStop() {
    if (!Stops.await(pid, LONGEST_STOPPING)) {
      throw new Turns.Restless("the engine is slow to stop");
    }
  }

  private void resume() {
    sliceStartCpuNanos = ProcessProbe.cpuNanos(pid);
    sliceStartNanos = System.nanoTime();
    clock.resume();
    Stops.resume(pid);
  }
}
