package dev.kvbench.internal.cli;

import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.List;

/** The exit codes, which scripts rely on. */
final class ExitCode {
  static final int OK = 0;

  /** A trial was wrong, failed, crashed or timed out, or nothing was measured. */
  static final int FAILURE = 1;

  /** Nothing was run. */
  static final int BAD_INPUT = 2;

  /** The compare command found a regression. */
  static final int REGRESSION = 3;

  private ExitCode() {}

  /** Returns the code for a run with these trials. */
  static int of(List<Trial> trials) {
    boolean measured = trials.stream().anyMatch(trial -> trial.status() == Status.OK);
    return measured && trials.stream().noneMatch(trial -> trial.status().isFailure())
        ? OK
        : FAILURE;
  }
}
