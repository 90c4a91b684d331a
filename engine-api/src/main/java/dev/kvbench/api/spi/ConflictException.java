package dev.kvbench.api.spi;

/**
 * Thrown by an {@link EngineTransaction} that learns of a conflict before its commit. The
 * transaction is rolled back and its body runs again, so no caller of {@code transact} sees this.
 */
public final class ConflictException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Makes one without a stack trace or any other state, so an engine may keep and reuse it. */
  public ConflictException() {
    super("the transaction met a conflict and will run again", null, false, false);
  }
}
