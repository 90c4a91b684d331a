package dev.kvbench.internal.trial;

import java.time.Duration;
import java.util.Optional;

/** Hears what a trial is doing. */
public interface Activity {
  /** The trial is at {@code step}, and has done this share of it, from 0 to 1. */
  void report(String step, double share);

  /** Something that the user should know before the trial ends, as a clause. */
  void notice(String text);

  /** Returns how long the trials that begin now may take, even if they make progress. */
  default Optional<Duration> patience() {
    return Optional.empty();
  }
}
