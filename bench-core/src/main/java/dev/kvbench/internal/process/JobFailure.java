package dev.kvbench.internal.process;

import dev.kvbench.api.KvException;
import dev.kvbench.api.UnsupportedException;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.source.WrongAnswer;
import java.util.Objects;

/** A job gave no result. */
public final class JobFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Causes may form a ring. */
  private static final int DEEPEST_CAUSE = 20;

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
    if (thrown instanceof OutOfMemoryError && message.matches("(?s)Java heap.*|GC overhead.*")) {
      return new JobFailure(
          Status.FAILED,
          "%s, which was limited to %d MiB; --set LABEL.jvm-heap=SIZE changes that"
              .formatted(thrown, Runtime.getRuntime().maxMemory() >> 20));
    }
    boolean badInput = thrown instanceof IllegalArgumentException;
    String text = badInput || thrown instanceof KvException ? message : thrown.toString();
    Throwable root = thrown;
    for (int depth = 0; root.getCause() != null && depth < DEEPEST_CAUSE; depth++) {
      root = root.getCause();
    }
    boolean named =
        badInput || text.contains(Objects.requireNonNullElse(root.getMessage(), root.toString()));
    return new JobFailure(Status.FAILED, named ? text : text + "; caused by " + root, badInput);
  }

  /** Returns this failure with something that the process had printed. */
  JobFailure after(String trouble) {
    return new JobFailure(status, getMessage() + "; before that: " + trouble, badInput);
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
