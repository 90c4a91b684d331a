package dev.kvbench.internal.scenario;

/**
 * How the growing part of the keys moves on in one stage. Its time is the number of operations, so
 * every engine is given the same keys.
 *
 * @param elapsed the time at which the stage starts
 * @param every the time from one window to the next
 * @param most the new windows that there are at most when the stage ends
 */
public record Growth(long elapsed, long every, long most) {
  /** Returns a stage's growth, which is none unless a part of the keys grows. */
  public static Growth of(Scenario scenario, int stage) {
    KeyParts parts = scenario.data().keyParts();
    if (parts == null || !parts.grows()) {
      return new Growth(0, 1, 0);
    }
    KeyPart part = parts.parts().get(parts.growing());
    return new Growth(
        timeAfter(scenario, stage - 1),
        part.growsEvery(),
        Math.min(
            timeAfter(scenario, stage) / part.growsEvery(), parts.mostWindows() - part.count()));
  }

  /** Time passes in the measured phases that pick keys by their parts and add data. */
  static boolean passesIn(Phase phase) {
    return phase.access().pattern() == KeyPattern.PARTS
        && (phase.mix().puts() || phase.mix().has(Operation.MERGE));
  }

  /** A phase starts at the time of the last operation before it, so its newest window has data. */
  static long timeAfter(Scenario scenario, int stage) {
    return scenario.phases().stream()
        .limit(Math.max(0, stage))
        .filter(Growth::passesIn)
        .mapToLong(phase -> phase.extent().mostOperations() - 1)
        .sum();
  }

  /** Returns how many new windows there are after so many operations of the stage. */
  public long windowsAfter(long operations) {
    return Math.min(most, (elapsed + operations) / every);
  }
}
