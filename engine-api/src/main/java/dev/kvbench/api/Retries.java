package dev.kvbench.api;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** Runs a session's transactions again until they commit, and counts what happens. */
final class Retries {
  /** The winner of a conflict has usually finished, so the first retries follow at once. */
  private static final int EAGER_RETRIES = 3;

  private static final long FIRST_PAUSE_NANOS = 2_000;
  private static final int MOST_DOUBLINGS = 9;

  /** Both must pass, so that neither a slow body nor a stalled engine makes it give up early. */
  private static final int PATIENCE_RETRIES = 100;

  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private final LongSupplier nanoClock;
  private long firstConflictAt;
  private long commits;
  private long conflicts;
  private long retries;

  Retries(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
  }

  void committed() {
    commits++;
  }

  /** Waits before the next run of a body that has been run again {@code earlier} times. */
  void conflicted(int earlier) {
    if (earlier == 0) {
      conflicts++;
      firstConflictAt = nanoClock.getAsLong();
    } else if (earlier >= PATIENCE_RETRIES
        && nanoClock.getAsLong() - firstConflictAt > PATIENCE.toNanos()) {
      throw new KvException(
          "the transaction met a conflict in each of %d runs, for over %d seconds, and wrote nothing"
              .formatted(earlier + 1, PATIENCE.toSeconds()));
    }
    retries++;
    if (earlier >= EAGER_RETRIES) {
      long longest = FIRST_PAUSE_NANOS << Math.min(earlier - EAGER_RETRIES, MOST_DOUBLINGS);
      LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(longest));
    }
  }

  TransactionCounts counts() {
    return new TransactionCounts(commits, conflicts, retries);
  }
}
