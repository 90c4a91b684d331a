package dev.kvbench.internal.scenario;

import java.io.Serializable;

/**
 * A weighted mix of operations, run by threads that start together.
 *
 * @param batchSize the writes that a thread collects before it applies them
 * @param freshCursors whether each seek and range opens a cursor of its own
 * @param settle whether the next phase waits for the flushes and compactions that this one caused
 * @param checksum whether a scan sums the 4-byte windows of its values
 */
public record Phase(
    String name,
    Mix mix,
    Access access,
    Extent extent,
    int threads,
    int batchSize,
    Sizes rangeSize,
    boolean freshCursors,
    boolean settle,
    boolean checksum)
    implements Serializable {

  /** Returns this phase with another extent and number of threads. */
  public Phase resized(Extent newExtent, int newThreads) {
    return new Phase(
        name,
        mix,
        access,
        newExtent,
        newThreads,
        batchSize,
        rangeSize,
        freshCursors,
        settle,
        checksum);
  }
}
