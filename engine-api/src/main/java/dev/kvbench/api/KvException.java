package dev.kvbench.api;

/** An engine failed, or could not be loaded. */
public class KvException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Makes one that says what failed. */
  public KvException(String message) {
    super(message);
  }

  /** Makes one that says what failed, and why. */
  public KvException(String message, Throwable cause) {
    super(message, cause);
  }
}
