package dev.kvbench.internal.trace;

/** A file is no trace that can be read. The message is one line, with the place and the cause. */
public final class BadTrace extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Names the cause. */
  public BadTrace(String cause) {
    super(cause);
  }

  /** Returns the same with a place before it, such as a line or a file. */
  public BadTrace at(String place) {
    return new BadTrace(place + ": " + getMessage());
  }
}
