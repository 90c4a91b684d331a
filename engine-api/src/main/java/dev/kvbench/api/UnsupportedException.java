package dev.kvbench.api;

/** The engine lacks a setting or an operation that was asked for. */
public final class UnsupportedException extends KvException {
  private static final long serialVersionUID = 1;

  /** Makes one that says what the engine lacks. */
  public UnsupportedException(String message) {
    super(message);
  }
}
