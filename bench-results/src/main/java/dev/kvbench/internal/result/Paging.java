package dev.kvbench.internal.result;

import org.jspecify.annotations.Nullable;

/**
 * How often the measured process went to the disk.
 *
 * @param majorFaults how often the process waited for a mapped page to be read
 * @param deviceReads the read requests that the store's devices completed, for any process; null if
 *     the file system shows no device
 */
public record Paging(long majorFaults, @Nullable Long deviceReads) {
  /** Returns how much the counts have grown. */
  public Paging since(Paging before) {
    return new Paging(
        majorFaults - before.majorFaults,
        deviceReads == null || before.deviceReads == null
            ? null
            : deviceReads - before.deviceReads);
  }
}
