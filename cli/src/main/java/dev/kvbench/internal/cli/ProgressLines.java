package dev.kvbench.internal.cli;

import dev.kvbench.bench.Listener;
import dev.kvbench.bench.Progress;
import dev.kvbench.bench.Status;
import dev.kvbench.bench.Trial;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Shows the trial in progress and the time left: live on a terminal, else a line for each trial.
 */
final class ProgressLines implements Listener, AutoCloseable {
  private static final int LIVE_WIDTH = 79;

  private final PrintWriter err;
  private final String headline;
  private final boolean live = isTerminal();
  private boolean begun;
  private boolean anyFinished;

  ProgressLines(PrintWriter err, String headline) {
    this.err = err;
    this.headline = headline;
  }

  @Override
  public void working(Progress progress) {
    if (!begun) {
      err.println(headline);
      begun = true;
    }
    if (live) {
      double share = progress.share();
      String percent = share > 0 && share < 1 ? " " + Math.round(100 * share) + "%" : "";
      String line =
          counter(progress, 1)
              + timeLeft(progress)
              + progress.step()
              + percent
              + "  "
              + progress.subject();
      clearLine();
      err.print(line.substring(0, Math.min(line.length(), LIVE_WIDTH)));
      err.flush();
    }
  }

  @Override
  public void notice(String text, Progress progress) {
    clearLine();
    err.println(counter(progress, 1) + progress.subject() + ": " + text);
    err.flush();
  }

  @Override
  public void finished(Trial trial, Progress progress) {
    anyFinished = true;
    if (!live || trial.status() != Status.OK) {
      clearLine();
      err.println(counter(progress, 0) + timeLeft(progress) + trial);
    }
  }

  boolean anyFinished() {
    return anyFinished;
  }

  @Override
  public void close() {
    clearLine();
  }

  private void clearLine() {
    if (live) {
      err.flush();
      Terminal.clearLine();
    }
  }

  private static String counter(Progress progress, int ahead) {
    return "[" + (progress.done() + ahead) + "/" + progress.total() + "] ";
  }

  private static String timeLeft(Progress progress) {
    return progress
        .timeLeft()
        .map(
            time ->
                time.toHours() > 0
                    ? String.format(
                        Locale.ROOT, "%dh%02dm left  ", time.toHours(), time.toMinutesPart())
                    : String.format(
                        Locale.ROOT, "%dm%02ds left  ", time.toMinutes(), time.toSecondsPart()))
        .orElse("");
  }

  /** System.console() says nothing about stderr, which may be a terminal while stdout is a file. */
  private static boolean isTerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.matches("/dev/(pts/|tty)\\d*") && !"dumb".equals(System.getenv("TERM"));
    } catch (IOException e) {
      return false;
    }
  }
}
