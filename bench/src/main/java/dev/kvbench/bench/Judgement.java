package dev.kvbench.bench;

/**
 * What a run's gate found.
 *
 * @param text the reasons, for a terminal; empty if no limit was set
 */
public record Judgement(Outcome outcome, String text) {
  /** How a gate can end. */
  public enum Outcome {
    PASSED,
    /** A figure is shown to be past its limit. */
    REGRESSED,
    /** None is, but the gate could not see what it was set to guard. */
    UNJUDGED
  }
}
