package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One operation of one phase, or a mix's total: the thing that has a throughput.
 *
 * @param operation the name under which results count it; empty for a total
 * @param part the name that reports give it, if it is not simply that operation
 */
public record Figure(String phase, String operation, @Nullable String part) {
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

  /** Makes the figure of an operation as results count it. */
  public Figure(String phase, String operation) {
    this(phase, operation, null);
  }

  /** Returns the figure of all of a phase's operations together. */
  static Figure total(String phase) {
    return new Figure(phase, "", "total");
  }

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
            null,
            null,
            null,
            null));
  }

  /** Returns this figure's phase in a trial. */
  public Optional<PhaseResult> phaseIn(Trial trial) {
    return phases(trial).stream().filter(each -> each.name().equals(phase)).findFirst();
  }

  /** Returns this figure in a trial. */
  public Optional<OperationResult> in(Trial trial) {
    if (isTotal()) {
      return phaseIn(trial).map(Figure::sum);
    }
    return phaseIn(trial)
        .map(each -> each.operations().get(operation))
        .map(
            whole ->
                part == null || whole.asWritten().keySet().equals(Set.of(part))
                    ? whole
                    : whole.asWritten().get(part));
  }

  private static OperationResult sum(PhaseResult phase) {
    long count = phase.operations().values().stream().mapToLong(OperationResult::count).sum();
    Double settled = phase.settledSeconds();
    return new OperationResult(
        count,
        phase.totalPerSecond(),
        settled == null ? null : (double) count / settled,
        null,
        null,
        null,
        null,
        null);
  }

  /** Returns the name in reports. */
  public String name() {
    return part == null ? operation : part;
  }

  /** Returns whether it is all of a phase's operations together. */
  public boolean isTotal() {
    return operation.isEmpty() && part != null;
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
