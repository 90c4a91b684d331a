package dev.kvbench.internal.run;

import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Shard;
import dev.kvbench.internal.schedule.Schedule;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How a plan is run.
 *
 * @param command the arguments that repeat the run
 * @param timeout how long a trial may make no progress
 * @param margin within which two figures count as the same; null for the usual, or that of a
 *     resumed run
 * @param profile whether extra trials are to be profiled
 * @param analysis fills in what is derived from the trials
 */
public record RunOptions(
    String version,
    List<String> command,
    Path dbPath,
    @Nullable Shard shard,
    Duration timeout,
    Schedule schedule,
    @Nullable Double margin,
    boolean profile,
    UnaryOperator<Results> analysis) {

  /** Returns these options with another schedule and analysis. */
  public RunOptions with(Schedule newSchedule, UnaryOperator<Results> newAnalysis) {
    return new RunOptions(
        version, command, dbPath, shard, timeout, newSchedule, margin, profile, newAnalysis);
  }

  /** Returns these options without profiles. */
  public RunOptions unprofiled() {
    return new RunOptions(
        version, command, dbPath, shard, timeout, schedule, margin, false, analysis);
  }
}
