package dev.kvbench.internal.meter;

import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** One thread's meters and byte counts, and its place in time. */
public final class Tally {
  /** A longer gap between two calls is the scheduler's doing, not the harness's. */
  private static final long LONGEST_GAP_NANOS = 500_000;

  private final Phase phase;
  private final boolean paced;
  private final Map<Operation, Meter> meters = new EnumMap<>(Operation.class);
  private final AtomicLong completed = new AtomicLong();
  private long dueNanos;
  private long lastNanos;
  private long harnessNanos;
  private long submittedBytes;
  private long returnedBytes;

  /** Starts empty. In a paced phase, latency is also measured from when a call was due. */
  public Tally(Phase phase, boolean paced) {
    this.phase = phase;
    this.paced = paced;
  }

  /** Returns an operation's meter. Ask before the phase starts, since the first time allocates. */
  public Meter meter(Operation operation) {
    return meters.computeIfAbsent(
        operation, each -> new Meter(each, each.latencyUnit(phase), paced));
  }

  /** Says that the time up to now is neither a call's nor the harness's. */
  public void skipTo(long nanos) {
    lastNanos = nanos;
  }

  /** Says when the next call was due. */
  public void due(long nanos) {
    dueNanos = nanos;
  }

  /** Records operations that spent {@code nanos} in the engine and ended at {@code endNanos}. */
  public void record(Meter meter, long operations, long nanos, long endNanos) {
    meter.record(operations, nanos, endNanos - dueNanos);
    long gap = endNanos - nanos - lastNanos;
    if (gap > 0 && gap < LONGEST_GAP_NANOS + 1000 * operations) {
      harnessNanos += gap;
    }
    lastNanos = endNanos;
    completed.setOpaque(completed.getPlain() + operations);
  }

  /** Counts bytes that were given to the engine. */
  public void submitted(long bytes) {
    submittedBytes += bytes;
  }

  /** Counts bytes that came from it. */
  public void returned(long bytes) {
    returnedBytes += bytes;
  }

  /** Returns when the last call ended, at no cost of reading the clock. */
  public long lastNanos() {
    return lastNanos;
  }

  /** Returns the operations so far. May be called from any thread. */
  public long completed() {
    return completed.getOpaque();
  }

  /** Returns the meters. */
  public Map<Operation, Meter> meters() {
    return meters;
  }

  /** Returns the time between the calls. */
  public long harnessNanos() {
    return harnessNanos;
  }

  /** Returns the bytes of the keys and values that were written. */
  public long submittedBytes() {
    return submittedBytes;
  }

  /** Returns the bytes that were read. */
  public long returnedBytes() {
    return returnedBytes;
  }
}
