package dev.kvbench.internal.result;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One measured phase.
 *
 * @param name unique within its scenario
 * @param settledSeconds null when the next phase followed without settling
 * @param operations by name: put, get, delete, seek, range, scan, merge, readModifyWrite, compact,
 *     multiGet, prefix, reverseRange, deleteRange, transfer
 * @param resources from the phase's start until it has settled; without sizes on disk
 * @param series samples in order of time, through settling
 * @param targetPerSecond the paced rate; null when unpaced
 * @param allocatedBytes what the working threads allocated on the Java heap
 * @param checkedShare of the keys and rows that were read, the share from 0 to 1 that was checked
 *     in full; null if none were read, or none checked
 * @param heap the collector's pauses and all allocation; null in an import or an older file
 * @param perOperation where the time went; null in an import or an older file
 */
public record PhaseResult(
    String name,
    int threads,
    double seconds,
    @Nullable Double settledSeconds,
    Map<String, OperationResult> operations,
    @Nullable Resources resources,
    List<Sample> series,
    @Nullable Double targetPerSecond,
    @Nullable Long allocatedBytes,
    @Nullable Double checkedShare,
    @Nullable HeapUse heap,
    @Nullable TimeUse perOperation) {

  /** Returns the throughput of all operations together. The file has it for its readers. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public double totalPerSecond() {
    return operations.values().stream().mapToDouble(OperationResult::perSecond).sum();
  }
}
