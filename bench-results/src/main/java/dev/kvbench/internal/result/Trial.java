package dev.kvbench.internal.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One contender running one scenario once. Unless its status is ok it has no times, phases,
 * operations or resources.
 *
 * @param repeat counted from 1
 * @param message the cause of any status but ok
 * @param log the file with the process's output, relative to results.json; kept after a failure
 * @param checked false when the answers could not be checked: the null engine, or an import
 * @param settings the engine's effective ones, with the common ones under their common names
 * @param seconds the phases' time until their last operation was acknowledged
 * @param settledSeconds that, and the flushes and compactions that they left to do
 * @param operations the totals over the phases, without histograms
 * @param resources from the first phase through close
 * @param statistics the engine's own counters
 * @param warnings what only the trial could know: substituted settings, an emulated operation, a
 *     rate that was not sustained, the harness's share
 * @param shard the shard that ran it, if the run had shards
 * @param round null in an import, and in the results of releases that did not record it
 */
public record Trial(
    String scenario,
    String contender,
    String engine,
    @Nullable String engineVersion,
    int repeat,
    Status status,
    @Nullable String message,
    @Nullable String log,
    boolean checked,
    ScenarioParameters parameters,
    Map<String, String> settings,
    @Nullable Double seconds,
    @Nullable Double settledSeconds,
    List<PhaseResult> phases,
    Map<String, OperationResult> operations,
    @Nullable Resources resources,
    @Nullable StoredData data,
    Map<String, Long> statistics,
    List<String> warnings,
    @Nullable String shard,
    @Nullable Round round) {
  /** Returns this trial as one of a round. */
  public Trial in(@Nullable Round ranIn) {
    return placed(contender, shard, ranIn);
  }

  /** Returns this trial under another label, as one of a shard. */
  public Trial movedTo(String label, String newShard) {
    return placed(label, newShard, round);
  }

  private Trial placed(String label, @Nullable String newShard, @Nullable Round newRound) {
    return new Trial(
        scenario,
        label,
        engine,
        engineVersion,
        repeat,
        status,
        message,
        log,
        checked,
        parameters,
        settings,
        seconds,
        settledSeconds,
        phases,
        operations,
        resources,
        data,
        statistics,
        warnings,
        newShard,
        newRound);
  }

  /** Returns what it asked of an object store, if it used one. The file has it for its readers. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public @Nullable ObjectStoreUse objectStore() {
    Long stored = resources == null ? null : resources.databaseBytes();
    return ObjectStoreUse.of(statistics, settings, stored).orElse(null);
  }

  /** The setting that is {@code true} for an engine that keeps nothing over a close. */
  public static final String IN_MEMORY = "keeps-nothing-over-close";

  /** Returns whether a trial's settings are those of an engine that keeps nothing over a close. */
  public static boolean isInMemory(Map<String, String> settings) {
    return "true".equals(settings.get(IN_MEMORY));
  }
}
