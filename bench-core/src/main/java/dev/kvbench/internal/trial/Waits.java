package dev.kvbench.internal.trial;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.TimeUse;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/**
 * Judges whether an engine waited too much for stops to be fair. Timers and the disk go on while it
 * is stopped, which is a gift to one that waits for them.
 */
final class Waits {
  /** The callers that run or could run, on average. With fewer, waits limit the engine. */
  private static final double FEWEST_RUNNABLE = 0.7;

  /** Of the trial's time, for the disk to finish what the engine had begun before a stop. */
  private static final double MOST_DISK_SHARE = 0.1;

  /** Of the callers' time. An engine that throttles them goes by the machine's clock. */
  private static final double MOST_STALLED_SHARE = 0.05;

  private Waits() {}

  /**
   * Throws {@link Restless} if it did.
   *
   * @param cutPhase whether it was stopped within a phase, and not only between two
   * @param diskTime how long the disk worked on for it after its stops
   */
  static void check(List<PhaseResult> phases, boolean cutPhase, Duration diskTime) {
    double nanos = 0;
    double callerNanos = 0;
    double runnableNanos = 0;
    double stalledNanos = 0;
    for (PhaseResult phase : phases) {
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
      throw new Restless("the engine holds its writers back");
    }
    if ((cutPhase && runnableNanos < FEWEST_RUNNABLE * nanos)
        || (double) diskTime.toNanos() > MOST_DISK_SHARE * nanos) {
      throw new Restless("the engine spends much of its time waiting");
    }
  }
}
