package dev.kvbench.internal.meter;

import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Transactions;
import dev.kvbench.internal.scenario.Operation;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** One thread's count and latencies of one kind of operation; or, added up, all threads'. */
public final class Meter implements Serializable {
  private static final long serialVersionUID = 1;
  private static final long LONGEST_NANOS = Duration.ofDays(1).toNanos();
  private static final int DIGITS = 3;
  private static final int SHORT_NANOS = 2048;
  private static final int MOST_WAITING = 128;

  /** The heap that one histogram takes, rounded up. */
  public static final int HISTOGRAM_BYTES = 340 << 10;

  private final Operation operation;
  private final String per;
  private final Histogram service = new Histogram(LONGEST_NANOS, DIGITS);
  private final @Nullable Histogram intended;

  /**
   * Short calls, where the harness weighs most, are counted by the nanosecond, which is cheaper.
   */
  private final long[] shortCalls = new long[SHORT_NANOS];

  /**
   * The latest longer calls. Such a call pushes the histogram out of the CPU's cache, and misses
   * that come together overlap.
   */
  private final long[] waiting = new long[MOST_WAITING];

  private int waitingCount;

  private long count;
  private long found;
  private long rows;
  private long checksum;
  private long conflicts;
  private long retries;

  Meter(Operation operation, String per, boolean paced) {
    this.operation = operation;
    this.per = per;
    this.intended = paced ? new Histogram(LONGEST_NANOS, DIGITS) : null;
  }

  /** Records operations that took {@code nanos} together and ended {@code sinceDue} late. */
  void record(long operations, long nanos, long sinceDue) {
    count += operations;
    if (nanos >= 0 && nanos < shortCalls.length) {
      shortCalls[(int) nanos]++;
    } else {
      waiting[waitingCount++] = nanos;
      if (waitingCount == MOST_WAITING) {
        recordWaiting();
      }
    }
    if (intended != null) {
      intended.recordValue(inRange(sinceDue));
    }
  }

  /** Counts a key that was there. */
  public void found() {
    found++;
  }

  /** Counts a transaction that ran so many times more than once. */
  public void addRetries(int more) {
    retries += more;
    conflicts += more > 0 ? 1 : 0;
  }

  /** Counts rows that were returned. */
  public void addRows(long more) {
    rows += more;
  }

  /** Adds to a scan's checksum. */
  public void addChecksum(long more) {
    checksum += more;
  }

  /** Returns a new meter that holds all these, which have one name in results. */
  public static Meter sum(List<Meter> meters) {
    boolean paced = meters.stream().anyMatch(meter -> meter.intended != null);
    return meters.stream()
        .reduce(new Meter(meters.get(0).operation, meters.get(0).per, paced), Meter::add);
  }

  /** Adds another meter of the same operation, and returns this one. */
  public Meter add(Meter other) {
    conflicts += other.conflicts;
    retries += other.retries;
    count += other.count;
    found += other.found;
    rows += other.rows;
    checksum += other.checksum;
    service.add(other.service());
    if (intended != null && other.intended != null) {
      intended.add(other.intended);
    }
    return this;
  }

  /** Returns how many calls were timed. */
  public long samples() {
    return service().getTotalCount();
  }

  private void recordWaiting() {
    for (int i = 0; i < waitingCount; i++) {
      service.recordValue(inRange(waiting[i]));
    }
    waitingCount = 0;
  }

  private static long inRange(long nanos) {
    return Math.max(0, Math.min(nanos, LONGEST_NANOS));
  }

  private Histogram service() {
    recordWaiting();
    for (int nanos = 0; nanos < shortCalls.length; nanos++) {
      if (shortCalls[nanos] > 0) {
        service.recordValueWithCount(nanos, shortCalls[nanos]);
        shortCalls[nanos] = 0;
      }
    }
    return service;
  }

  /** Returns the figures for a phase of this length. */
  public OperationResult result(
      double seconds, @Nullable Double settledSeconds, boolean withChecksum) {
    Operation.Detail detail = operation.detail();
    return new OperationResult(
        count,
        (double) count / seconds,
        settledSeconds == null ? null : (double) count / settledSeconds,
        detail == Operation.Detail.FOUND ? found : null,
        detail == Operation.Detail.ROWS ? rows : null,
        Latency.of(per, service()),
        intended == null ? null : Latency.of(per, intended),
        withChecksum && operation == Operation.SCAN ? checksum : null,
        detail == Operation.Detail.TRANSACTIONS
            ? new Transactions(count, conflicts, retries)
            : null,
        Map.of());
  }
}
