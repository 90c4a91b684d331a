package dev.kvbench.internal.crash;

import dev.kvbench.api.Durability;
import dev.kvbench.internal.result.Status;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * How one contender came through its kills.
 *
 * @param durability the class that was asked for
 * @param status unsupported if it does not offer that class; ok even if it lost writes
 * @param message the cause of any status but ok
 */
public record CrashReport(
    String contender,
    Durability durability,
    Status status,
    String message,
    List<Recovery> recoveries) {
  /** Adds up a figure over the kills. */
  public long total(ToLongFunction<Recovery> figure) {
    return recoveries.stream().mapToLong(figure).sum();
  }

  /** Returns whether it broke a promise. Buffered writes may be lost, but never torn or damaged. */
  public boolean isBroken() {
    return status.isFailure()
        || total(Recovery::tornBatches) + total(Recovery::damagedRows) > 0
        || (durability != Durability.BUFFERED && total(Recovery::lost) > 0);
  }
}
