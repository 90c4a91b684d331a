package dev.kvbench.internal.trial;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Says how a long step is going, at ever longer intervals, and at once when it begins to crawl. */
final class Pace {
  private static final Duration LONGEST_WINDOW = Duration.ofSeconds(30);
  private static final double CRAWLING_BELOW = 0.01;

  private final String step;
  private final Duration window;
  private final Consumer<String> notice;
  private long windows;
  private long startNanos;
  private long startCount;
  private double startShare;
  private double bestPerSecond;
  private boolean crawled;

  /** Makes one that looks at windows of half a minute, or of the timeout if that is shorter. */
  Pace(String step, Duration timeout, Consumer<String> notice) {
    this.step = step;
    this.window = Collections.min(List.of(timeout, LONGEST_WINDOW));
    this.notice = notice;
  }

  /** So long after its start the step has completed this much, which is {@code share} of it. */
  void progress(long nanos, long completed, double share) {
    if (nanos - startNanos < window.toNanos()) {
      return;
    }
    double seconds = (double) (nanos - startNanos) / 1e9;
    double perSecond = (double) (completed - startCount) / seconds;
    boolean crawls = share < 1 && perSecond < CRAWLING_BELOW * bestPerSecond;
    if (Long.bitCount(++windows) == 1 || (crawls && !crawled)) {
      String after = " after " + time((double) nanos / 1e9);
      notice.accept(
          share >= 1
              ? step + " is settling" + after
              : String.format(
                  Locale.ROOT,
                  "%s %s %.0f%%%s, doing %,.1f operations/s%s",
                  step,
                  crawls ? "crawls at" : "is at",
                  Math.floor(100 * share),
                  after,
                  perSecond,
                  share > startShare
                      ? "; the rest would take "
                          + time(seconds * (1 - share) / (share - startShare))
                      : ""));
    }
    crawled |= crawls;
    bestPerSecond = Math.max(bestPerSecond, perSecond);
    startNanos = nanos;
    startCount = completed;
    startShare = share;
  }

  /** Returns a warning if the step has crawled. */
  Optional<String> warning() {
    return crawled
        ? Optional.of(
            "%s crawled: for %s it ran at under 1%% of its best speed"
                .formatted(step, time((double) window.toMillis() / 1000)))
        : Optional.empty();
  }

  private static String time(double seconds) {
    if (seconds < 120) {
      return Math.round(seconds) + " s";
    }
    return seconds < 7200 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
  }
}
