package dev.kvbench.internal.loop;

import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What all threads of a stage did.
 *
 * @param nanos from the common start until the last thread's last acknowledgement
 * @param threadNanos the threads' own times, added up
 * @param harnessNanos the part of that between the engine's calls
 * @param operations the completed ones of all kinds
 * @param meters of the operations that were done
 * @param allocatedBytes on the Java heap, while the threads ran
 */
public record StageOutcome(
    long nanos,
    long threadNanos,
    long harnessNanos,
    long operations,
    Map<Operation, Meter> meters,
    long submittedBytes,
    long returnedBytes,
    long allocatedBytes)
    implements Serializable {

  /** Returns the meters by their names in results, where inserts are puts, for one. */
  public Map<String, List<Meter>> metersByName() {
    Map<String, List<Meter>> named = new LinkedHashMap<>();
    meters.forEach(
        (operation, meter) ->
            named.computeIfAbsent(operation.resultName(), name -> new ArrayList<>()).add(meter));
    return named;
  }
}
