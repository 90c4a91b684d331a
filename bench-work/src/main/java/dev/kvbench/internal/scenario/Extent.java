package dev.kvbench.internal.scenario;

import java.io.Serializable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How long a phase runs: until its count or its time is reached, whichever is first.
 *
 * @param operations in all threads together; {@link #UNCOUNTED} when only the time counts
 * @param rate operations a second in all threads together; 0 when unpaced
 */
public record Extent(long operations, @Nullable Duration duration, double rate)
    implements Serializable {
  /** The count of a phase that runs for a time. */
  public static final long UNCOUNTED = Long.MAX_VALUE;

  /** More than any engine does, and so a safe bound for a timed phase. */
  private static final double FASTEST_PER_SECOND = 1e8;

  /** Returns the extent of an unpaced count. */
  public static Extent of(long operations) {
    return new Extent(operations, null, 0);
  }

  /** Returns a count that the phase does not exceed. */
  public long mostOperations() {
    return operationsAt(FASTEST_PER_SECOND);
  }

  /** Returns how many operations the phase would do on an engine of this speed. */
  public long operationsAt(double perSecond) {
    if (duration == null) {
      return operations;
    }
    return Math.min(
        operations,
        1 + (long) ((rate > 0 ? rate : perSecond) * (double) duration.toMillis() / 1000));
  }
}
