package dev.kvbench.internal.run;

import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.trial.TrialRunner;
import java.util.List;
import java.util.Objects;

/** Numbers and times a run's rounds, going on from those of the run that it resumes. */
final class RoundClock {
  private final long startNanos = System.nanoTime();
  private final double earlierSeconds;
  private int number;
  private double fromSeconds;

  RoundClock(List<Trial> earlier) {
    earlierSeconds = Round.end(earlier);
    number =
        earlier.stream()
            .map(Trial::round)
            .filter(Objects::nonNull)
            .mapToInt(Round::number)
            .max()
            .orElse(0);
  }

  /** Begins the next round. */
  void begin() {
    number++;
    fromSeconds = now();
  }

  /** Returns a trial that has just ended, as one of the present round. */
  Trial stamp(Trial trial, TrialRunner.Ended round) {
    double shared = (double) round.sharedTime().toMillis() / 1e3;
    return trial.in(new Round(number, fromSeconds, now(), shared, round.sliced()));
  }

  private double now() {
    return Math.rint(earlierSeconds * 1e3 + (double) (System.nanoTime() - startNanos) / 1e6) / 1e3;
  }
}
