package dev.kvbench.internal.run;

import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.trial.Activity;
import dev.kvbench.internal.trial.Assignment;
import java.util.List;

/** Hears how a run is going. */
public interface RunListener extends Activity {
  /** A trial begins, perhaps beside others; {@code left} are planned after it. */
  void started(Assignment assignment, List<Assignment> left);

  /** The extra trials for a profile begin, which neither start nor finish as others do. */
  default void profiling(Assignment assignment) {}

  /** A trial has ended. */
  void finished(Trial trial);
}
