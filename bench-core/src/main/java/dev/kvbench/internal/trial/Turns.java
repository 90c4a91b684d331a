package dev.kvbench.internal.trial;

import dev.kvbench.internal.machine.Compilers;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Origin;

/**
 * A measured process's turns on the machine. It has one from open to close, or else its phases are
 * cut into slices, so that the machine's changing speed falls on all contenders alike.
 */
final class Turns {
  /** Of one core. An engine's timers stay below it. */
  private static final double MOST_BUSY_SHARE = 0.05;

  /** The JVM's own threads work now and then, and the process needs a moment to come to rest. */
  private static final double GRACE_SECONDS = 0.1;

  /** An engine went on working between its slices, which was a gift to it and a load on others. */
  static final class Restless extends Spoiled {
    private static final long serialVersionUID = 1;

    Restless() {
      super("the engine works in the background, and cannot take turns in slices");
    }
  }

  private final Floor.Seat seat;
  private final boolean sliced;
  private final long pid;
  private double waitedSeconds;
  private double busySeconds;

  Turns(Floor.Seat seat, boolean sliced, long pid) {
    this.pid = pid;
    this.seat = seat;
    this.sliced = sliced;
  }

  /**
   * Returns whether slices are fair. Flushes, compactions, write-back and read-ahead would go on in
   * another's time, and a pace cannot be kept in a break.
   */
  static boolean canSlice(Origin origin) {
    Scenario scenario = origin.scenario();
    return origin.hasIndependentThreads()
        && scenario.load() != null
        && scenario.prepare() != Prepare.NONE
        && !scenario.cold()
        && !scenario.has(Operation.COMPACT)
        && scenario.phases().stream()
            .noneMatch(phase -> phase.mix().writes() || phase.extent().rate() > 0);
  }

  /** Waits for the turn in which the store is opened, which comes before anybody's slice. */
  void awaitFirst() {
    awaitCompiler();
    seat.awaitTurn(-1);
  }

  /** Lets those go first that have done fewer than so many phases, if there are slices. */
  void giveWay(double phasesDone) {
    if (!sliced) {
      return;
    }
    awaitCompiler();
    long cpuBefore = ProcessProbe.cpuNanos(pid);
    long start = System.nanoTime();
    seat.awaitTurn(phasesDone);
    waitedSeconds += (double) (System.nanoTime() - start) / 1e9;
    busySeconds += (double) Math.max(0, ProcessProbe.cpuNanos(pid) - cpuBefore) / 1e9;
    if (busySeconds > GRACE_SECONDS + MOST_BUSY_SHARE * waitedSeconds) {
      throw new Restless();
    }
  }

  /** What one JVM has left to compile must not run in another's turn. */
  private void awaitCompiler() {
    Compilers.await(pid);
  }
}
