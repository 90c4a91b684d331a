package dev.kvbench.internal.cli;

import dev.kvbench.internal.report.compare.Judgement;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.List;

/** The exit codes, which scripts rely on. */
final class ExitCode {
  static final int OK = 0;

  /**
   * A trial was wrong, failed, crashed or timed out, nothing was measured, or a gate could not
   * judge.
   */
  static final int FAILURE = 1;

  /** Nothing was run. */
  static final int BAD_INPUT = 2;

  /** A gate found a regression. */
  static final int REGRESSION = 3;

  private ExitCode() {}

  /** Returns the code for a run with these trials. */
  static int of(List<Trial> trials) {
    return Status.areSound(trials) ? OK : FAILURE;
  }

  /** Returns the code for what a gate found, or {@code passed} if it did. */
  static int of(Judgement judgement, int passed) {
    return switch (judgement.outcome()) {
      case PASSED -> passed;
      case REGRESSED -> REGRESSION;
      case UNJUDGED -> FAILURE;
    };
  }
}
