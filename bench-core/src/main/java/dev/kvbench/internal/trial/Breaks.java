package dev.kvbench.internal.trial;

import dev.kvbench.internal.machine.Compilers;
import dev.kvbench.internal.machine.ProcessProbe;

/** Has a process wait between two calls while others have their turn, and sees that it is idle. */
final class Breaks implements Turns {
  /** Of one core. An engine's timers stay below it. */
  private static final double MOST_BUSY_SHARE = 0.05;

  /** The JVM's own threads work now and then, and the process needs a moment to come to rest. */
  private static final double GRACE_SECONDS = 0.1;

  private final Floor.Seat seat;
  private final long pid;
  private double waitedSeconds;
  private double busySeconds;

  Breaks(Floor.Seat seat, long pid) {
    this.seat = seat;
    this.pid = pid;
  }

  @Override
  public void giveWay(int phasesDone) {
    endSlice(phasesDone);
  }

  @Override
  public void endSlice(double phasesDone) {
    // What one JVM has left to compile must not run in another's turn.
    Compilers.await(pid);
    long cpuBefore = ProcessProbe.cpuNanos(pid);
    long start = System.nanoTime();
    seat.awaitTurn(phasesDone);
    waitedSeconds += (double) (System.nanoTime() - start) / 1e9;
    busySeconds += (double) Math.max(0, ProcessProbe.cpuNanos(pid) - cpuBefore) / 1e9;
    if (busySeconds > GRACE_SECONDS + MOST_BUSY_SHARE * waitedSeconds) {
      throw new Restless("the engine works in the background");
    }
  }
}
