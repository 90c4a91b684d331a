package dev.kvbench.internal.trial;

import java.time.Duration;

/** The measured process was suspended, so its times are worthless. */
final class Suspended extends RuntimeException {
  private static final long serialVersionUID = 1;

  Suspended(Duration time) {
    super(describe(time));
  }

  static String describe(Duration time) {
    return "the trial was suspended for " + time.plusMillis(500).toSeconds() + " s";
  }
}
