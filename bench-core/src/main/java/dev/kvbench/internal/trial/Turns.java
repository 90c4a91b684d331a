package dev.kvbench.internal.trial;

import dev.kvbench.internal.machine.Compilers;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.meter.StoppableClock;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A measured process's turns on the machine. It has one from open to close, or else its phases are
 * cut into slices, so that the machine's changing speed falls on all contenders alike.
 */
final class Turns {
  /** Of one core. An engine's timers stay below it. */
  private static final double MOST_BUSY_SHARE = 0.05;

  /** The JVM's own threads work now and then, and the process needs a moment to come to rest. */
  private static final double GRACE_SECONDS = 0.1;

  /** Slices were a gift to an engine, or let it be a load on others. */
  static final class Restless extends Spoiled {
    private static final long serialVersionUID = 1;

    Restless(String reason) {
      super(reason + ", which rules out turns in slices");
    }
  }

  private final Floor.Seat seat;
  private final Slicing slicing;
  private final long pid;
  private final @Nullable Freezer freezer;
  private double waitedSeconds;
  private double busySeconds;

  Turns(Floor.Seat seat, Slicing slicing, long pid, Setup setup) throws IOException {
    this.seat = seat;
    this.slicing = slicing;
    this.pid = pid;
    freezer =
        slicing == Slicing.STOPS
            ? new Freezer(pid, StoppableClock.create(setup.clockFile()))
            : null;
  }

  /** Waits for the turn in which the store is opened, which comes before anybody's slice. */
  void awaitFirst() {
    Compilers.await(pid);
    seat.awaitTurn(-1);
  }

  /** Lets those go first that have done fewer than so many phases, if there are slices. */
  void giveWay(int phasesDone) {
    if (phasesDone == 0) {
      // What opening the store has left to compile must not run in a phase.
      Compilers.await(pid);
    }
    if (freezer != null) {
      freezer.hold(() -> seat.awaitTurn(phasesDone));
    } else if (slicing == Slicing.BREAKS) {
      rest(phasesDone);
    }
  }

  /** Does the same within a phase. */
  void endSlice(double phasesDone) {
    if (freezer != null) {
      freezer.endSlice(() -> seat.awaitTurn(phasesDone));
    } else {
      rest(phasesDone);
    }
  }

  /** Throws {@link Restless} if its stops were unfair. */
  void confirm(Trial trial) {
    if (freezer != null) {
      freezer.confirm(trial);
    }
  }

  private void rest(double phasesDone) {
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
