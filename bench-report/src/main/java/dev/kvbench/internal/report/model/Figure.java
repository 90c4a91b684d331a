package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** One operation of one phase: the thing that has a throughput and a latency. */
public record Figure(String phase, String operation) {
  private static final Set<String> WRITES =
      Set.of("put", "delete", "deleteRange", "merge", "readModifyWrite", "transfer");
  private static final Set<String> READS =
      Set.of(
          "get",
          "multiGet",
          "seek",
          "range",
          "reverseRange",
          "prefix",
          "scan",
          "readModifyWrite",
          "transfer");

  /** Returns a trial's phases. A file that gives only the totals has them as one phase. */
  public static List<PhaseResult> phases(Trial trial) {
    if (!trial.phases().isEmpty() || trial.operations().isEmpty()) {
      return trial.phases();
    }
    Map<String, Object> parameters = trial.parameters().values();
    return List.of(
        new PhaseResult(
            String.valueOf(parameters.getOrDefault("workload", "all")),
            parameters.get("threads") instanceof Number threads ? threads.intValue() : 1,
            Objects.requireNonNullElse(trial.seconds(), 0.0),
            trial.settledSeconds(),
            trial.operations(),
            trial.resources(),
            List.of(),
            null,
            null));
  }

  /** Returns this figure's phase in a trial. */
  public Optional<PhaseResult> phaseIn(Trial trial) {
    return phases(trial).stream().filter(each -> each.name().equals(phase)).findFirst();
  }

  /** Returns this figure in a trial. */
  public Optional<OperationResult> in(Trial trial) {
    return phaseIn(trial).map(each -> each.operations().get(operation));
  }

  /** Returns whether the operation changes the store, and so can leave work for later. */
  public boolean writes() {
    return WRITES.contains(operation);
  }

  /** Returns whether the operation reads from the store. */
  public boolean reads() {
    return READS.contains(operation);
  }

  /** Returns whether the operation removes rows. */
  public boolean deletes() {
    return operation.startsWith("delete");
  }
}
