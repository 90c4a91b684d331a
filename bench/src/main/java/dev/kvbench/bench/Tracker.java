package dev.kvbench.bench;

import dev.kvbench.internal.run.RunListener;
import dev.kvbench.internal.trial.Assignment;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a run's events into progress for a listener, with an estimate of the time left. */
final class Tracker implements RunListener {
  private final Listener listener;
  private final Runnable cancel;
  private final Map<String, Long> nanosByScenario = new HashMap<>();
  private final Map<String, Integer> trialsByScenario = new HashMap<>();
  private @Nullable Throwable failure;
  private String subject = "";
  private String scenario = "";
  private List<Assignment> left = List.of();
  private long startNanos;
  private int running;
  private int done;
  private int profiling;

  Tracker(Listener listener, Runnable cancel) {
    this.listener = listener;
    this.cancel = cancel;
  }

  @Override
  public synchronized void started(Assignment assignment, List<Assignment> remaining) {
    scenario = assignment.planned().name();
    String who = ++running == 1 ? " " + assignment.contender().label() : "";
    subject = scenario + who + " #" + assignment.repeat();
    left = remaining;
    profiling = 0;
    startNanos = System.nanoTime();
    report("starting", 0);
  }

  @Override
  public synchronized void profiling(Assignment assignment) {
    subject = assignment.planned().name() + " " + assignment.contender().label();
    profiling = 1;
    report("starting", 0);
    notice("taking its profile");
  }

  @Override
  public synchronized void report(String step, double share) {
    tell(() -> listener.working(progress(step, share)));
  }

  @Override
  public synchronized void notice(String text) {
    tell(() -> listener.notice(text, progress("", 0)));
  }

  @Override
  public synchronized void finished(dev.kvbench.internal.result.Trial trial) {
    nanosByScenario.merge(scenario, System.nanoTime() - startNanos, Long::sum);
    trialsByScenario.merge(scenario, 1, Integer::sum);
    // Trials that ran together end together, and the first has taken their time.
    startNanos = System.nanoTime();
    done++;
    running--;
    tell(() -> listener.finished(new Trial(trial), progress("finished", 1, laterNanos())));
  }

  /** Returns what the listener threw. */
  synchronized Optional<Throwable> failure() {
    return Optional.ofNullable(failure);
  }

  /** The listener's fault must not be taken for an engine's. */
  private void tell(Runnable call) {
    try {
      if (failure == null) {
        call.run();
      }
    } catch (RuntimeException | AssertionError e) {
      failure = e;
      cancel.run();
    }
  }

  private Progress progress(String step, double share) {
    double elapsed = (double) (System.nanoTime() - startNanos);
    // Before any trial has ended, the first one's own progress is all there is to go by.
    double whole =
        done > 0 ? running * expectedNanos(scenario) : share > 0.05 ? elapsed / share : Double.NaN;
    double later = done > 0 ? laterNanos() : whole * left.size() / running;
    return progress(step, share, Math.max(0, whole - elapsed) + later);
  }

  private Progress progress(String step, double share, double nanosLeft) {
    return new Progress(
        done,
        done + running + profiling + left.size(),
        subject,
        step,
        share,
        Double.isNaN(nanosLeft)
            ? Optional.empty()
            : Optional.of(Duration.ofNanos((long) nanosLeft)));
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
}
