package dev.kvbench.bench;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.driver.Outcome;
import dev.kvbench.internal.driver.Shortfall;
import dev.kvbench.internal.report.Reports;
import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.compare.Gated;
import dev.kvbench.internal.report.model.Confirmation;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.RunDescription;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a run measured. Its {@link #folder} has results.json, results.csv, report.md and
 * report.html.
 */
public final class Results {
  private static final String NOTHING = "The run was cancelled before its first trial.";

  private final Path folder;
  private final Gate gate;

  /** Empty if the run was cancelled before it had written anything. */
  private final Optional<Outcome> outcome;

  Results(Path folder, @Nullable Outcome outcome, Gate gate) {
    this.folder = folder;
    this.outcome = Optional.ofNullable(outcome);
    this.gate = gate;
  }

  /** Returns the folder of the results and reports. */
  public Path folder() {
    return folder;
  }

  /** Returns the trials, in the order in which they ran. */
  public List<Trial> trials() {
    return outcome.stream()
        .flatMap(each -> each.results().trials().stream())
        .map(Trial::new)
        .toList();
  }

  /**
   * Returns each contender's throughput against the baseline's, for each scenario and operation.
   */
  public List<Comparison> comparisons() {
    return outcome.stream()
        .flatMap(each -> each.results().comparisons().stream())
        .map(Comparison::new)
        .toList();
  }

  /**
   * Returns what a {@linkplain Benchmark#tune tuning} recommends: for each contender, the settings
   * that differ from its defaults. There are none unless fresh trials confirmed them.
   */
  public Map<String, Map<String, String>> tuned() {
    return outcome
        .flatMap(each -> Confirmation.of(dev.kvbench.internal.report.model.Run.of(each.results())))
        .map(Confirmation::recommended)
        .orElse(Map.of());
  }

  /** Returns what limits the figures' worth, a sentence each. */
  public List<String> warnings() {
    return outcome.map(each -> each.results().warnings()).orElse(List.of());
  }

  /** Returns whether the run was cancelled before its end. */
  public boolean cancelled() {
    return outcome.map(Outcome::stopped).orElse(true);
  }

  /** Says what is missing, if the budget was too small for the least repeats. */
  public Optional<String> shortfall() {
    return outcome.map(Outcome::shortfall).map(Shortfall::sentence);
  }

  /** Returns a budget that should do, if this run's was too small. */
  public Optional<Duration> budgetNeeded() {
    return outcome.map(Outcome::shortfall).map(Shortfall::enough);
  }

  /** Returns whether the run is whole, has figures, and every trial is ok or unsupported. */
  public boolean ok() {
    return !cancelled() && shortfall().isEmpty() && outcome.orElseThrow().isSound();
  }

  /** Returns the answer in one screen of plain text. */
  public String summary() {
    return outcome.map(each -> Reports.summary(each.results())).orElse(NOTHING);
  }

  /** Returns all that the command line prints. */
  public String text() {
    return outcome.map(Outcome::table).orElse(NOTHING);
  }

  /** Holds every contender to the limits of {@link Benchmark#failWorse}. */
  public Judgement judgement() {
    return judge(gate, contender -> true);
  }

  /** Asserts that a contender is not shown to be slower than the baseline at all. */
  public void assertNotSlower(String contender) {
    assertNotSlower(contender, 0);
  }

  /**
   * Asserts that a contender is not shown to be slower than the baseline by more than a share, such
   * as 0.05. The intervals are corrected for their number, so noise seldom fails it. Few repeats
   * can hide a loss; see {@link Benchmark#precision}.
   *
   * @throws AssertionError with the figures; also if the run was cut short, a trial of either
   *     failed or a scenario could not be judged, as after a single repeat
   * @throws IllegalArgumentException if there is no such contender beside the baseline
   */
  public void assertNotSlower(String contender, double share) {
    Gate slower = new Gate(Map.of(Gated.THROUGHPUT, share), true);
    if (cancelled() || shortfall().isPresent()) {
      throw new AssertionError(shortfall().orElse("The run was cancelled, so it shows nothing."));
    }
    RunDescription run = outcome.orElseThrow().results().run();
    if (!run.contenders().contains(contender)) {
      throw Names.unknown("contender", contender, run.contenders());
    }
    if (contender.equals(run.baseline())) {
      throw new IllegalArgumentException(
          contender + " is the baseline itself; name another contender, or another baseline");
    }
    for (Trial trial : trials()) {
      if (trial.status() != Status.OK
          && List.of(contender, run.baseline()).contains(trial.contender())) {
        throw new AssertionError(trial.toString());
      }
    }
    Judgement judgement = judge(slower, contender::equals);
    if (judgement.outcome() != Judgement.Outcome.PASSED) {
      throw new AssertionError(judgement.text() + "Report: " + folder.resolve(Outputs.HTML));
    }
  }

  private Judgement judge(Gate limits, Predicate<String> contenders) {
    return outcome
        .map(each -> limits.judge(each.results(), contenders))
        .map(
            found ->
                new Judgement(
                    Judgement.Outcome.valueOf(found.outcome().name()),
                    limits.isSet() ? found.text() : ""))
        .orElse(new Judgement(Judgement.Outcome.UNJUDGED, NOTHING));
  }

  /** Returns the {@link #summary}. */
  @Override
  public String toString() {
    return summary();
  }
}
