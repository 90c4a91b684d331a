package dev.kvbench.internal.trial;

import dev.kvbench.internal.machine.Stops;
import dev.kvbench.internal.meter.StoppableClock;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Trial;
import java.time.Duration;

/** Keeps a measured process stopped while others have their turn. */
final class Freezer implements Turns {
  private static final Duration LONGEST_STOPPING = Duration.ofSeconds(2);

  private final Floor.Seat seat;
  private final long pid;
  private final StoppableClock clock;
  private boolean cutPhase;
  private Duration diskTime = Duration.ZERO;

  Freezer(Floor.Seat seat, long pid, StoppableClock clock) {
    this.seat = seat;
    this.pid = pid;
    this.clock = clock;
  }

  @Override
  public void giveWay(int phasesDone) {
    Stops.stop(pid);
    keepStopped(phasesDone);
  }

  /** Here the process is stopping itself. */
  @Override
  public void endSlice(double phasesDone) {
    cutPhase = true;
    keepStopped(phasesDone);
  }

  @Override
  public void confirm(Trial trial) {
    Resources used = trial.resources();
    if (used != null && used.diskWriteDoubt() != null) {
      throw new Restless("the engine's disk writes cannot be told from another's");
    }
    Waits.check(trial.phases(), cutPhase, diskTime);
  }

  private void keepStopped(double phasesDone) {
    diskTime =
        diskTime.plus(
            Stops.await(pid, LONGEST_STOPPING)
                .orElseThrow(() -> new Restless("the engine is slow to stop")));
    seat.awaitTurn(phasesDone);
    clock.resume();
    Stops.resume(pid);
  }
}
