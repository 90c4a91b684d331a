package dev.kvbench.internal.schedule;

import java.time.Duration;
import java.util.function.DoubleSupplier;

/**
 * The time for a whole command.
 *
 * @param firm whether it also cuts the plan's own repeats short. A suite's does not, since its
 *     author could not know the machine.
 * @param elapsedSeconds since the command began
 */
public record Budget(Duration time, boolean firm, DoubleSupplier elapsedSeconds) {
  /** Less leaves no time to start a trial and write a report. */
  public static final Duration LEAST = Duration.ofSeconds(6);

  /** With the start of the JVM, which comes before the clock does. */
  private static final double CLOSING_SECONDS = 4.5;

  private static final double CLOSING_SHARE = 0.01;
  private static final double REPORT_SECONDS_A_TRIAL = 0.01;

  /** Returns the whole time. */
  public double seconds() {
    return (double) time.toMillis() / 1000;
  }

  /**
   * Returns the time left for trials. The rest is kept to remove the stores and write the reports.
   */
  public double secondsLeft(int trials) {
    return seconds() * (1 - CLOSING_SHARE)
        - CLOSING_SECONDS
        - REPORT_SECONDS_A_TRIAL * trials
        - elapsedSeconds.getAsDouble();
  }
}
