package dev.kvbench.internal.process;

import dev.kvbench.api.KvException;
import dev.kvbench.api.UnsupportedException;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.check.WrongAnswer;
import dev.kvbench.internal.result.Status;

/** A job gave no result. */
public final class JobFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Status status;
  private final boolean badInput;

  /** Makes one that says why. */
  public JobFailure(Status status, String message) {
    this(status, message, false);
  }

  private JobFailure(Status status, String message, boolean badInput) {
    super(message);
    this.status = status;
    this.badInput = badInput;
  }

  static JobFailure of(Throwable thrown) {
    String message = String.valueOf(thrown.getMessage());
    if (thrown instanceof WrongAnswer) {
      return new JobFailure(Status.WRONG, message);
    }
    if (thrown instanceof UnsupportedException) {
      return new JobFailure(Status.UNSUPPORTED, message);
    }
    boolean badInput = thrown instanceof IllegalArgumentException;
    return new JobFailure(
        Status.FAILED,
        badInput || thrown instanceof KvException ? message : thrown.toString(),
        badInput);
  }

  /** Returns the status of a trial that ends so. */
  public Status status() {
    return status;
  }

  /** Returns the cause, on one line. */
  public String reason() {
    return Names.oneLine(String.valueOf(getMessage()));
  }

  /**
   * Does nothing unless the job refused a setting.
   *
   * @throws IllegalArgumentException if it did, naming the contender
   */
  public void throwIfBadInput(String label) {
    if (badInput) {
      throw new IllegalArgumentException(label + ": " + reason(), this);
    }
  }
}
