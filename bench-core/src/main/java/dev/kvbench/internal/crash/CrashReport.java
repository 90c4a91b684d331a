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
    boolean powerCut,
    Status status,
    String message,
    List<Recovery> recoveries) {
  /** Adds up a figure over the kills. */
  public long total(ToLongFunction<Recovery> figure) {
    return recoveries.stream().mapToLong(figure).sum();
  }

  /**
   * Returns whether it broke a promise. After a kill, buffered writes may be lost, but never torn
   * or damaged. After a power cut, only fsync promises anything.
   */
  public boolean isBroken() {
    if (powerCut && durability != Durability.FSYNC) {
      return status.isFailure();
    }
    return status.isFailure()
        || recoveries.stream().anyMatch(Recovery::isDamaged)
        || (durability != Durability.BUFFERED && total(Recovery::lost) > 0);
  }
}
