package dev.kvbench.bench;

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
  UNSUPPORTED
}
