package dev.kvbench.internal.trial;

/** Slices were a gift to an engine, or let it be a load on others. */
final class Restless extends Spoiled {
  private static final long serialVersionUID = 1;

  Restless(String reason) {
    super(reason + ", which rules out turns in slices");
  }
}
