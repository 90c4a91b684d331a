package dev.kvbench.internal.trial;

import dev.kvbench.internal.loop.Crew;
import dev.kvbench.internal.machine.Stops;
import dev.kvbench.internal.meter.StoppableClock;
import dev.kvbench.internal.process.Link;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Ends a slice by stopping the measured process, in the middle of its calls. It does so itself,
 * since a signal from outside would take effect at no known time.
 */
final class SelfStop implements BooleanSupplier {
  private final Crew crew;
  private final StoppableClock clock;
  private final Link link;
  private final Map<String, Thread> callers;
  private final Runnable stop;

  /** Takes the crew's threads by the kernel's ids. */
  SelfStop(Crew crew, StoppableClock clock, Link link, Map<String, Thread> callers) {
    this.crew = crew;
    this.clock = clock;
    this.link = link;
    this.callers = callers;
    Runnable stopProcess = Stops.ofThisProcess();
    stop =
        () -> {
          clock.stop();
          stopProcess.run();
        };
  }

  /** Returns false, and does not stop, while a stop could shorten a wait. */
  @Override
  public boolean getAsBoolean() {
    if (isWaiting()) {
      return false;
    }
    link.report();
    long reported = clock.nanos();
    link.pause(MeasureJob.Point.BREAK, stop);
    link.watch(crew::completed, clock.nanos() - reported);
    return true;
  }

  /** Whatever all callers wait for may be a timer or the disk too. */
  private boolean isWaiting() {
    boolean anyRuns = false;
    for (Map.Entry<String, Thread> caller : callers.entrySet()) {
      if (crew.isWorking(caller.getValue())) {
        Stops.State state = Stops.ofThread(caller.getKey());
        if (state == Stops.State.WAITS_OUTSIDE
            || caller.getValue().getState() == Thread.State.TIMED_WAITING) {
          return true;
        }
        anyRuns |= state == Stops.State.RUNS;
      }
    }
    return !anyRuns;
  }
}
