package dev.kvbench.internal.trial;

import dev.kvbench.internal.meter.StoppableClock;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;

/**
 * How a measured process gives way to the others of its round, so that the machine's changing speed
 * falls on all alike. Each method throws {@link Restless} if that turns out to be unfair.
 */
interface Turns {
  /** One turn from open to close. */
  Turns UNBROKEN = new Turns() {};

  static Turns of(Slicing slicing, Floor.Seat seat, long pid, Setup setup) throws IOException {
    return switch (slicing) {
      case NONE -> UNBROKEN;
      case BREAKS -> new Breaks(seat, pid);
      case STOPS -> new Freezer(seat, pid, StoppableClock.create(setup.clockFile()));
    };
  }

  /** Lets those go first that have done fewer than so many phases. */
  default void giveWay(int phasesDone) {}

  /** Does the same within a phase. */
  default void endSlice(double phasesDone) {}

  /** Judges the turns by the figures of the trial that has had them. */
  default void confirm(Trial trial) {}
}
