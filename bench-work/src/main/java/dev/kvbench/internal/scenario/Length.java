package dev.kvbench.internal.scenario;

/** How much a scenario's trials measure, as far as that is known before they run. */
public final class Length {
  private static final long MOST_BRIEF_OPERATIONS = 1_000_000;

  /** Makes a phase of under two seconds brief. */
  private static final double USUAL_PER_SECOND = 500_000;

  private Length() {}

  /** Returns whether starting a JVM and compiling the loop would take much of a trial's time. */
  public static boolean isBrief(Scenario scenario) {
    return operations(scenario) <= MOST_BRIEF_OPERATIONS;
  }

  /** Returns about how many operations a trial measures. A scan counts its keys. */
  public static double operations(Scenario scenario) {
    return scenario.phases().stream()
        .mapToDouble(
            phase ->
                (double)
                    (phase.mix().has(Operation.SCAN)
                        ? scenario.data().keys()
                        : phase.extent().operationsAt(USUAL_PER_SECOND)))
        .sum();
  }
}
