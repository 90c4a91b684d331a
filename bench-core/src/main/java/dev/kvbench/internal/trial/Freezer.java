package dev.kvbench.internal.trial;

import dev.kvbench.internal.machine.Stops;
import dev.kvbench.internal.meter.StoppableClock;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.TimeUse;
import dev.kvbench.internal.result.Trial;
import java.time.Duration;
import java.util.Objects;

/**
 * Keeps a measured process stopped while others have their turn, and judges whether that was fair.
 * Timers and the disk go on meanwhile, which is a gift to an engine that waits for them.
 */
final class Freezer {
  private static final Duration LONGEST_STOPPING = Duration.ofSeconds(2);

  /** The callers that run or could run, on average. With fewer, waits limit the engine. */
  private static final double FEWEST_RUNNABLE = 0.7;

  /** Of the trial's time, for the disk to finish what the engine had begun before a stop. */
  private static final double MOST_DISK_SHARE = 0.1;

  /** Of the callers' time. An engine that throttles them goes by the machine's clock. */
  private static final double MOST_STALLED_SHARE = 0.05;

  private final long pid;
  private final StoppableClock clock;
  private boolean cutPhase;
  private Duration diskTime = Duration.ZERO;

  Freezer(long pid, StoppableClock clock) {
    this.pid = pid;
    this.clock = clock;
  }

  /** Stops a process that waits between its phases, for as long as {@code others} runs. */
  void hold(Runnable others) {
    Stops.stop(pid);
    keepStopped(others);
  }

  /** Does the same for a process that is stopping itself after a slice. */
  void endSlice(Runnable others) {
    cutPhase = true;
    keepStopped(others);
  }

  /** Throws {@link Turns.Restless} if the stops may have changed a trial's figures. */
  void confirm(Trial trial) {
    Resources used = trial.resources();
    if (used != null && used.diskWriteDoubt() != null) {
      throw new Turns.Restless("the engine's disk writes cannot be told from another's");
    }
    double nanos = 0;
    double callerNanos = 0;
    double runnableNanos = 0;
    double stalledNanos = 0;
    for (PhaseResult phase : trial.phases()) {
      nanos += 1e9 * phase.seconds();
      callerNanos += 1e9 * phase.seconds() * phase.threads();
      TimeUse each = phase.perOperation();
      if (each != null) {
        double count =
            phase.operations().values().stream().mapToDouble(OperationResult::count).sum();
        runnableNanos += count * (each.callerCpuNanos() + each.queuedNanos());
        stalledNanos += count * Objects.requireNonNullElse(each.stallNanos(), 0.0);
      }
    }
    if (cutPhase && stalledNanos > MOST_STALLED_SHARE * callerNanos) {
      throw new Turns.Restless("the engine holds its writers back");
    }
    if ((cutPhase && runnableNanos < FEWEST_RUNNABLE * nanos)
        || (double) diskTime.toNanos() > MOST_DISK_SHARE * nanos) {
      throw new Turns.Restless("the engine spends much of its time waiting");
    }
  }

  private void keepStopped(Runnable others) {
    diskTime =
        diskTime.plus(
            Stops.await(pid, LONGEST_STOPPING)
                .orElseThrow(() -> new Turns.Restless("the engine is slow to stop")));
    others.run();
    clock.resume();
    Stops.resume(pid);
  }
}
