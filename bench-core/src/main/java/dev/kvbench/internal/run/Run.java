package dev.kvbench.internal.run;

import dev.kvbench.internal.machine.Host;
import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Shard;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.schedule.Budget;
import dev.kvbench.internal.schedule.Turn;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.trial.Assignment;
import dev.kvbench.internal.trial.TrialRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a plan's trials. It saves the results now and then, so that a kill loses little, and leaves
 * the last save to its caller, who writes the reports.
 */
public final class Run {
  private static final Duration MOST_UNSAVED = Duration.ofSeconds(10);

  /** From so many rounds on, archives of classes save more time than it takes to make them. */
  private static final int ROUNDS_WORTH_ARCHIVES = 6;

  private static final int SECONDS_WORTH_ARCHIVES = 30;

  private final Plan plan;
  private final RunOptions options;
  private final OutFolder out;
  private final List<PlannedScenario> scenarios;
  private final List<Trial> trials = new ArrayList<>();
  private final Profiling profiling;
  private RunDescription description;
  private @Nullable Environment environment;
  private long savedNanos;

  /**
   * Prepares a run, which goes on from the results in {@code out} if there are any.
   *
   * @throws IllegalArgumentException if those are of another plan
   */
  public Run(Plan plan, RunOptions options, OutFolder out) throws IOException {
    this.plan = plan;
    this.options = options;
    this.out = out;
    profiling = new Profiling(options.profile());
    Shard shard = options.shard();
    scenarios = shard == null ? plan.scenarios() : shard.of(plan.scenarios());
    description =
        new RunDescription(
            options.version(),
            plan.suite().name(),
            plan.suite().source(),
            options.command(),
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
            plan.seed(),
            plan.repeats(),
            plan.contenders().stream().map(Contender::label).toList(),
            plan.baseline(),
            plan.scenarios().stream().map(PlannedScenario::name).toList(),
            plan.published(),
            plan.fingerprint(),
            shard == null ? null : shard.toString(),
            plan.notes(),
            plan.traces(),
            null,
            null,
            null);
    if (Files.exists(out.resultsFile())) {
      Results earlier = ResultsFile.read(out.resultsFile());
      if (!plan.fingerprint().equals(earlier.run().plan())
          && !plan.traces().isEmpty()
          && !options.command().isEmpty()
          && options.command().equals(earlier.run().command())) {
        throw new IllegalArgumentException(
            out.path()
                + " cannot be resumed: its trace, or the suite that names it, has changed since the run began");
      }
      if (!plan.fingerprint().equals(earlier.run().plan())
          || !Objects.equals(description.shard(), earlier.run().shard())) {
        throw new IllegalArgumentException(
            out.path()
                + " holds a different plan, so it cannot be resumed with these options; it was run with: "
                + String.join(" ", earlier.run().command()));
      }
      if (!options.version().equals(earlier.run().kvbenchVersion())) {
        throw new IllegalArgumentException(
            out.path()
                + " was begun by kvbench "
                + earlier.run().kvbenchVersion()
                + ", which must also finish it");
      }
      trials.addAll(earlier.trials());
      profiling.resume(earlier.profiles());
      environment = earlier.environment();
      description = earlier.run();
    }
    // A precision has the wider intervals, which its trials still need if the run goes on
    // otherwise.
    if (!Stopping.PRECISION.toString().equals(description.stopping())) {
      description =
          description.with(
              null, options.schedule().stopping(plan).map(Stopping::toString).orElse(null));
    }
    description = description.with(options.margin(), null);
  }

  /**
   * Runs the trials that are missing.
   *
   * @throws IllegalArgumentException before any trial, if a setting is refused or the plan cannot
   *     fit
   * @throws Stopped if the thread is interrupted
   */
  public void execute(RunListener listener) throws IOException {
    RoundClock clock = new RoundClock(trials);
    try (Scratch scratch = Scratch.under(options.dbPath());
        TrialRunner runner = new TrialRunner(scratch.path(), options.timeout(), out::keepLog)) {
      out.replaceScratch(scratch);
      Environment here = Host.describe(scratch.path());
      if (environment != null && !kind(environment).equals(kind(here))) {
        throw new IllegalArgumentException(
            out.path()
                + " was measured on "
                + kind(environment)
                + ", so it cannot go on with "
                + kind(here));
      }
      Preflight.check(
          remaining().stream().map(Turn::planned).distinct().toList(),
          plan.contenders(),
          runner,
          scratch.path());
      environment = here;
      save();
      List<PlannedScenario> small = Room.small(scenarios, plan.contenders(), scratch.path());
      runner.shareLoads(small);
      runner.shareJvms(small);
      List<Turn> first = remaining();
      if (isWorthArchives(first)) {
        runner.archiveClasses(plan.contenders(), first.get(0).planned());
      }
      for (List<Turn> turns = next(runner, listener);
          !turns.isEmpty();
          turns = next(runner, listener)) {
        List<Assignment> left = turns.stream().map(this::assign).toList();
        int round = Turn.firstRound(turns).size();
        clock.begin();
        if (small.stream()
            .map(PlannedScenario::name)
            .anyMatch(turns.get(0).planned().name()::equals)) {
          runTogether(left, round, runner, clock, listener);
        } else {
          runner.makeRoom();
          for (int i = 0; i < round; i++) {
            runTogether(left.subList(i, left.size()), 1, runner, clock, listener);
          }
        }
      }
    }
  }

  /** Returns the turns to come. Profiles go before the repeats that only use up a budget. */
  private List<Turn> next(TrialRunner runner, RunListener listener) throws IOException {
    List<Turn> turns = remaining();
    if (!profiling.lacksAny(trials)
        || turns.stream().anyMatch(turn -> turn.repeat() <= plan.repeats())) {
      return turns;
    }
    save();
    profiling.take(trials, plan, runner, listener);
    return remaining();
  }

  private boolean isWorthArchives(List<Turn> known) {
    double budget = options.schedule().budget().map(Budget::seconds).orElse(0.0);
    return known.size() >= ROUNDS_WORTH_ARCHIVES * plan.contenders().size()
        || (!known.isEmpty() && budget >= SECONDS_WORTH_ARCHIVES);
  }

  private void runTogether(
      List<Assignment> left, int count, TrialRunner runner, RoundClock clock, RunListener listener)
      throws IOException {
    for (int i = 0; i < count; i++) {
      listener.started(left.get(i), left.subList(i + 1, left.size()));
    }
    TrialRunner.Ended round = runner.run(left.subList(0, count), listener);
    List<Trial> ended = round.trials().stream().map(trial -> clock.stamp(trial, round)).toList();
    trials.addAll(ended);
    if (trials.size() == count || System.nanoTime() - savedNanos >= MOST_UNSAVED.toNanos()) {
      save();
    }
    ended.forEach(listener::finished);
  }

  /** Returns the results so far, if the run has begun. */
  public Optional<Results> results() {
    return Optional.ofNullable(environment)
        .map(
            known ->
                options
                    .analysis()
                    .apply(Results.of(description, known, trials, profiling.all(trials))));
  }

  private static String kind(Environment machine) {
    return machine.cpu() + ", " + machine.cores() + " cores, " + machine.fileSystem();
  }

  private List<Turn> remaining() {
    return options.schedule().remaining(plan, scenarios, trials);
  }

  private Assignment assign(Turn turn) {
    return new Assignment(
        turn.planned(),
        turn.contender(),
        turn.repeat(),
        plan.seedOf(turn.planned(), turn.repeat()),
        description.shard());
  }

  private void save() throws IOException {
    ResultsFile.write(out.resultsFile(), results().orElseThrow());
    savedNanos = System.nanoTime();
  }
}
