package dev.kvbench.internal.process;

/** The run was interrupted. The trial in progress has no result, good or bad. */
public final class Stopped extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Makes one. */
  public Stopped() {
    super("interrupted");
  }
}
