package dev.kvbench.internal.run;

import static java.util.Objects.requireNonNullElse;

import dev.kvbench.internal.profile.PhaseSamples;
import dev.kvbench.internal.profile.Profiler;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Profile;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.trial.Assignment;
import dev.kvbench.internal.trial.TrialRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A run's extra trials under the profiler, for each contender and scenario that has figures. */
final class Profiling {
  /** A short trial is repeated until it has been sampled for about so long. */
  private static final double WANTED_SECONDS = 2;

  private static final int MOST_TRIALS = 4;

  /** A long trial, or one with many threads, is sampled less often. */
  private static final double MOST_SAMPLES = 50_000;

  private static final double LEAST_INTERVAL_SECONDS = 0.001;

  private final boolean wanted;
  private final Map<List<String>, Profile> bySide = new LinkedHashMap<>();

  Profiling(boolean wanted) {
    this.wanted = wanted;
  }

  /** Keeps those of a run that is resumed, and tries again where there was a problem. */
  void resume(List<Profile> earlier) {
    earlier.stream()
        .filter(each -> !wanted || each.problem() == null)
        .forEach(each -> bySide.put(List.of(each.scenario(), each.contender()), each));
  }

  /** Returns the profiles so far, and for each that is missing one that says so. */
  List<Profile> all(List<Trial> trials) {
    Map<List<String>, Profile> all = new LinkedHashMap<>(bySide);
    missing(trials)
        .forEach(trial -> all.put(side(trial), failed(trial, "the run ended before it was taken")));
    return List.copyOf(all.values());
  }

  boolean lacksAny(List<Trial> trials) {
    return !missing(trials).isEmpty();
  }

  /** Takes those that are missing, each by doing one of the measured trials again. */
  void take(List<Trial> trials, Plan plan, TrialRunner runner, RunListener listener)
      throws IOException {
    for (Trial measured : missing(trials)) {
      // Not under --db-path, whose name may hold a comma: the profiler's options cannot.
      try (Scratch scratch = Scratch.under(Path.of(System.getProperty("java.io.tmpdir")))) {
        Profiler profiler = new Profiler(scratch.path(), interval(measured));
        bySide.put(
            side(measured), take(measured, again(measured, plan), profiler, runner, listener));
      }
    }
  }

  private static Profile take(
      Trial measured,
      Assignment assignment,
      Profiler profiler,
      TrialRunner runner,
      RunListener listener)
      throws IOException {
    listener.profiling(assignment);
    List<PhaseSamples> phases =
        measured.phases().stream().map(phase -> new PhaseSamples(phase.name())).toList();
    double repeats = WANTED_SECONDS / requireNonNullElse(measured.settledSeconds(), WANTED_SECONDS);
    for (int done = 0; done < Math.min(repeats, MOST_TRIALS); done++) {
      Trial trial = runner.run(assignment, profiler, listener);
      if (trial.status() != Status.OK) {
        String log = trial.log() == null ? "" : " (" + trial.log() + ")";
        return failed(trial, "its trial ended as " + trial.status() + ": " + trial.message() + log);
      }
      if (trial.phases().stream().allMatch(phase -> phase.perOperation() == null)) {
        return failed(trial, "it did no operations, or this kernel keeps no times of threads");
      }
      for (int i = 0; i < phases.size(); i++) {
        phases.get(i).add(profiler.recording(i + 1), trial.phases().get(i));
      }
    }
    return new Profile(
        measured.scenario(),
        measured.contender(),
        null,
        phases.stream().map(PhaseSamples::profile).toList());
  }

  private static Assignment again(Trial trial, Plan plan) {
    PlannedScenario planned =
        plan.scenarios().stream()
            .filter(each -> each.name().equals(trial.scenario()))
            .findFirst()
            .orElseThrow();
    Contender contender =
        plan.contenders().stream()
            .filter(each -> each.label().equals(trial.contender()))
            .findFirst()
            .orElseThrow();
    return new Assignment(
        planned, contender, trial.repeat(), plan.seedOf(planned, trial.repeat()), trial.shard());
  }

  private static Duration interval(Trial trial) {
    double seconds = LEAST_INTERVAL_SECONDS;
    for (PhaseResult phase : trial.phases()) {
      double threadSeconds =
          phase.threads() * requireNonNullElse(phase.settledSeconds(), phase.seconds());
      seconds = Math.max(seconds, threadSeconds / MOST_SAMPLES);
    }
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }

  private List<Trial> missing(List<Trial> trials) {
    Map<List<String>, Trial> first = new LinkedHashMap<>();
    trials.stream()
        .filter(trial -> wanted && trial.status() == Status.OK && !bySide.containsKey(side(trial)))
        .forEach(trial -> first.putIfAbsent(side(trial), trial));
    return List.copyOf(first.values());
  }

  private static List<String> side(Trial trial) {
    return List.of(trial.scenario(), trial.contender());
  }

  private static Profile failed(Trial trial, String problem) {
    return new Profile(trial.scenario(), trial.contender(), problem, List.of());
  }
}
