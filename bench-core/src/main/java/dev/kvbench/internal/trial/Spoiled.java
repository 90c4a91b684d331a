package dev.kvbench.internal.trial;

/** A trial's times are worthless for a reason that is no failure, so its round is repeated. */
class Spoiled extends RuntimeException {
  private static final long serialVersionUID = 1;

  Spoiled(String reason) {
    super(reason);
  }
}
