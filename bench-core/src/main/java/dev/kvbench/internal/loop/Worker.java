package dev.kvbench.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Session;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Tally;
import dev.kvbench.internal.operation.Call;
import dev.kvbench.internal.operation.Desk;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.source.Pace;
import dev.kvbench.internal.source.Source;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One thread's loop. Make it on that thread, so that its state shares no cache line. */
public final class Worker implements AutoCloseable {
  /** Short runs make the loop an ordinary hot method, which a warm-up can get compiled. */
  private static final int STEPS_PER_RUN = 256;

  private static final long UNLIMITED = Long.MAX_VALUE;

  private final Session session;
  private final Source source;
  private final @Nullable Pace pace;
  private final Clock clock;
  private final Tally tally;
  private final long limitNanos;
  private final List<Call> calls;
  private final EnumMap<Operation, Call> callOf;

  /** Spares the lookup, which between two reads of the clock has nothing to overlap with. */
  private final @Nullable Call onlyCall;

  private long startNanos;
  private long paced;

  /** The time since the start, less any breaks, at which the stage or its slice is over. */
  private long untilNanos;

  /** Prepares thread number {@code thread} of a stage. */
  public Worker(Stage stage, int thread) {
    Phase phase = stage.phase();
    Duration duration = phase.extent().duration();
    session = stage.store().session();
    source = stage.work().source(stage.number(), thread);
    pace = source.pace();
    clock = stage.clock();
    tally = new Tally(phase, pace != null);
    limitNanos = duration == null ? UNLIMITED : duration.toNanos();
    Map<Operation, Call> byOperation =
        new Desk(stage.store(), session, phase, source, tally, clock).calls();
    callOf = new EnumMap<>(byOperation);
    calls = List.copyOf(byOperation.values());
    onlyCall = calls.size() == 1 ? calls.get(0) : null;
  }

  /** Does the next operation. One that goes into a batch is only collected until that is full. */
  public void step() {
    Operation operation = source.next();
    (onlyCall != null ? onlyCall : requireNonNull(callOf.get(operation))).run(source.key());
  }

  /** Runs the thread's whole share, unless told to stop. Another call draws as many again. */
  public void run(long fromNanos, AtomicBoolean stop) {
    run(fromNanos, stop, null);
  }

  void run(long fromNanos, AtomicBoolean stop, @Nullable Slices slices) {
    startNanos = fromNanos;
    untilNanos = slices == null ? limitNanos : Math.min(limitNanos, slices.endNanos(0));
    paced = 0;
    tally.skipTo(fromNanos);
    long left = source.operations();
    while (left > 0 && !stop.get()) {
      int count = (int) Math.min(left, STEPS_PER_RUN);
      int done = steps(count);
      left -= done;
      if (done < count) {
        if (slices == null || untilNanos == limitNanos) {
          break;
        }
        long sliceStart = slices.awaitNext();
        startNanos = fromNanos + slices.breakNanos();
        untilNanos = Math.min(limitNanos, slices.endNanos(sliceStart - startNanos));
        tally.skipTo(sliceStart);
      }
    }
    flush();
    if (pace != null) {
      clock.waitUntil(fromNanos + Math.min(limitNanos, pace.spanNanos(paced)));
    }
  }

  /** Returns the operations completed so far. May be called from any thread. */
  public long completed() {
    return tally.completed();
  }

  /** Makes the calls for the last, partial batches, and lets go of the store. */
  @Override
  public void close() {
    try (session;
        source) {
      flush();
    }
  }

  Tally tally() {
    return tally;
  }

  private void flush() {
    for (int i = 0; i < calls.size(); i++) {
      calls.get(i).flush();
    }
  }

  /** Returns how many of the steps it did before the time was up. */
  private int steps(int count) {
    boolean clocked = untilNanos != UNLIMITED || pace != null;
    for (int i = 0; i < count; i++) {
      if (clocked && !awaitTurn()) {
        return i;
      }
      step();
    }
    return count;
  }

  /** Waits until the next operation is due; false if the time is up by then. */
  private boolean awaitTurn() {
    if (tally.lastNanos() - startNanos >= untilNanos) {
      return false;
    }
    if (pace != null) {
      long due = pace.dueNanos(paced);
      if (due >= limitNanos) {
        return false;
      }
      paced++;
      tally.due(startNanos + due);
      clock.waitUntil(startNanos + due);
    }
    return true;
  }
}
