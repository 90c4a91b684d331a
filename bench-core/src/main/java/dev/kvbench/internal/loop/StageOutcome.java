package dev.kvbench.internal.loop;

import dev.kvbench.internal.check.ThreadWork;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * What all threads of a stage did.
 *
 * @param nanos from the common start until the last thread's last acknowledgement
 * @param threadNanos the threads' own times, added up
 * @param harnessNanos the part of that between the engine's calls
 * @param meters by the operation's name in results
 * @param allocatedBytes on the Java heap, while the threads ran
 */
public record StageOutcome(
    long nanos,
    long threadNanos,
    long harnessNanos,
    Map<String, Meter> meters,
    List<ThreadWork> work,
    long submittedBytes,
    long returnedBytes,
    long allocatedBytes)
    implements Serializable {
  /** Returns the completed operations of all kinds. */
  public long operations() {
    return work.stream().mapToLong(ThreadWork::operations).sum();
  }
}
