package dev.kvbench.internal.result;

import dev.kvbench.api.internal.Names;
import java.util.List;

/** How a trial ended. Only {@link #OK} has figures. */
public enum Status {
  OK,
  /** The engine gave a wrong answer. */
  WRONG,
  /** The engine reported an error. */
  FAILED,
  /** The process died. */
  CRASHED,
  /** The process stopped making progress. */
  TIMEOUT,
  /** The engine lacks something that was asked for. */
  UNSUPPORTED;

  /** Returns whether this makes the run exit with 1. */
  public boolean isFailure() {
    return this != OK && this != UNSUPPORTED;
  }

  /** Returns whether some of the trials have figures, and none is a failure. */
  public static boolean areSound(List<Trial> trials) {
    return trials.stream().anyMatch(trial -> trial.status() == OK)
        && trials.stream().noneMatch(trial -> trial.status().isFailure());
  }

  /** Returns the name in results and reports. */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
