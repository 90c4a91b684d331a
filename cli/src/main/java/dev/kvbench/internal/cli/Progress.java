package dev.kvbench.internal.cli;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.run.RunListener;
import dev.kvbench.internal.trial.Assignment;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Shows the trial in progress and the time left: live on a terminal, else a line for each trial.
 */
final class Progress implements RunListener, AutoCloseable {
  private static final int LIVE_WIDTH = 79;

  private final PrintWriter err;
  private final String headline;
  private final boolean live = isTerminal();
  private final Map<String, Long> nanosByScenario = new HashMap<>();
  private final Map<String, Integer> trialsByScenario = new HashMap<>();
  private String name = "";
  private String scenario = "";
  private int running;
  private List<Assignment> left = List.of();
  private long startNanos;
  private int done;

  Progress(PrintWriter err, String headline) {
    this.err = err;
    this.headline = headline;
  }

  @Override
  public void started(Assignment assignment, List<Assignment> remaining) {
    if (done + running++ == 0) {
      err.println(headline);
    }
    scenario = assignment.planned().name();
    String who = running == 1 ? " " + assignment.contender().label() : "";
    name = scenario + who + " #" + assignment.repeat();
    left = remaining;
    startNanos = System.nanoTime();
    report("starting", 0);
  }

  @Override
  public void report(String step, double share) {
    if (live) {
      long elapsed = System.nanoTime() - startNanos;
      // Before any trial has ended, the first one's own progress is all there is to go by.
      double whole =
          done > 0
              ? running * expectedNanos(scenario)
              : share > 0.05 ? (double) elapsed / share : Double.NaN;
      double later = done > 0 ? laterNanos() : whole * left.size() / running;
      String percent = share > 0 && share < 1 ? " " + Math.round(100 * share) + "%" : "";
      String line =
          counter()
              + timeLeft(Math.max(0, whole - (double) elapsed) + later)
              + step
              + percent
              + "  "
              + name;
      clearLine();
      err.print(line.substring(0, Math.min(line.length(), LIVE_WIDTH)));
      err.flush();
    }
  }

  @Override
  public void notice(String text) {
    clearLine();
    err.println(counter() + name + ": " + text);
    err.flush();
  }

  @Override
  public void finished(Trial trial) {
    nanosByScenario.merge(scenario, System.nanoTime() - startNanos, Long::sum);
    // Trials that ran together end together, and the first has taken their time.
    startNanos = System.nanoTime();
    name = scenario + " " + trial.contender() + " #" + trial.repeat();
    trialsByScenario.merge(scenario, 1, Integer::sum);
    String counter = counter();
    done++;
    running--;
    if (!live || trial.status() != Status.OK) {
      String outcome =
          trial.status() != Status.OK ? trial.status() + ": " + trial.message() : speeds(trial);
      clearLine();
      err.println(counter + timeLeft(laterNanos()) + name + ": " + outcome);
    }
  }

  @Override
  public void close() {
    clearLine();
  }

  private static String speeds(Trial trial) {
    Contest alone = new Contest(List.of(trial), List.of(trial.contender()), trial.contender());
    return alone.figures().stream()
        .map(
            figure ->
                alone.label(figure)
                    + " "
                    + Formats.rate(figure.in(trial).orElseThrow().perSecond())
                    + "/s")
        .collect(Collectors.joining(", "));
  }

  private void clearLine() {
    if (live) {
      err.flush();
      Terminal.clearLine();
    }
  }

  private String counter() {
    return "[" + (done + 1) + "/" + (done + running + left.size()) + "] ";
  }

  private double laterNanos() {
    Map<String, Double> expected = new HashMap<>();
    return left.stream()
        .mapToDouble(each -> expected.computeIfAbsent(each.planned().name(), this::expectedNanos))
        .sum();
  }

  private double expectedNanos(String of) {
    Integer trials = trialsByScenario.get(of);
    return trials != null
        ? (double) nanosByScenario.getOrDefault(of, 0L) / trials
        : (double) nanosByScenario.values().stream().mapToLong(Long::longValue).sum() / done;
  }

  private static String timeLeft(double nanos) {
    if (Double.isNaN(nanos)) {
      return "";
    }
    Duration time = Duration.ofNanos((long) nanos);
    return time.toHours() > 0
        ? String.format(Locale.ROOT, "%dh%02dm left  ", time.toHours(), time.toMinutesPart())
        : String.format(Locale.ROOT, "%dm%02ds left  ", time.toMinutes(), time.toSecondsPart());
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
