package dev.kvbench.internal.tune;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.driver.Driver;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.result.Tuning;
import dev.kvbench.internal.run.OutFolder;
import dev.kvbench.internal.run.Run;
import dev.kvbench.internal.run.RunListener;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.schedule.Budget;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.trial.Assignment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The search as a run, whose results are kept in a folder beside those of the confirmation. */
final class SearchRun {
  /** The trials of each engine in a modest tuning, with its confirmation. */
  private static final int ENOUGH_TRIALS = 30;

  private final Plan plan;
  private final RunOptions options;
  private final Terms terms;
  private final Budget budget;
  private final SearchSchedule schedule;

  /** Its seeds are not those of the confirmation, whose trials must owe nothing to these. */
  SearchRun(Driver driver, Terms terms, Budget budget) {
    Plan asked = driver.plan();
    plan = asked.with(asked.scenarios(), asked.contenders(), ~asked.seed());
    schedule = new SearchSchedule(terms, budget);
    options = driver.options().with(schedule, results -> results).unprofiled();
    this.terms = terms;
    this.budget = budget;
  }

  /**
   * Runs what is left of it.
   *
   * @throws Stopped if the thread is interrupted
   */
  Tuning run(Path folder, boolean resume, RunListener listener) throws IOException {
    List<Trial> trials = new ArrayList<>();
    try (OutFolder out = OutFolder.claim(folder, resume)) {
      Run run = new Run(plan, options, out);
      Path file = folder.resolve(ResultsFile.NAME);
      if (Files.exists(file)) {
        trials.addAll(ResultsFile.read(file).trials());
      }
      boolean stopped = Driver.execute(run, schedule, new Commentary(listener, trials));
      Optional<Results> results = run.results();
      if (results.isPresent()) {
        ResultsFile.write(file, results.get());
      }
      if (stopped) {
        throw new Stopped();
      }
    }
    return conclusion(trials);
  }

  /** Returns the seconds that it took before it was resumed. */
  double earlierSeconds() {
    return schedule.earlierSeconds();
  }

  private Tuning conclusion(List<Trial> trials) {
    List<Course> courses = courses(trials);
    if (courses.isEmpty()
        || (trials.size() == courses.size()
            && courses.stream().anyMatch(each -> each.next(0, plan.seed()).isPresent()))) {
      long enough =
          (long) Math.max(3 * budget.seconds(), ENOUGH_TRIALS * Round.lengths(trials).sum());
      throw new IllegalArgumentException(
          "the budget is too small to try a candidate and confirm it; shorten the trials with --scale or -o, or go on with --resume --budget "
              + enough
              + "s");
    }
    return new Tuning(
        Names.of(terms.goal()),
        terms.limitBytes(trials),
        schedule.earlierSeconds() + budget.elapsedSeconds().getAsDouble(),
        courses.stream().map(each -> each.conclusion(Tuner.winnerLabel(each.contender()))).toList(),
        List.of());
  }

  /** Returns none until all defaults have been tried. */
  private List<Course> courses(List<Trial> trials) {
    return trials.size() < plan.contenders().size()
        ? List.of()
        : plan.contenders().stream().map(each -> new Course(each, terms, trials)).toList();
  }

  /**
   * Tells of each candidate that is dropped or does best so far, and says how long one may take.
   */
  private final class Commentary implements RunListener {
    private final RunListener listener;
    private final List<Trial> trials;

    Commentary(RunListener listener, List<Trial> trials) {
      this.listener = listener;
      this.trials = trials;
    }

    @Override
    public void started(Assignment assignment, List<Assignment> left) {
      listener.started(assignment, left);
    }

    @Override
    public void report(String step, double share) {
      listener.report("search: " + step, share);
    }

    @Override
    public void notice(String text) {
      listener.notice(text);
    }

    @Override
    public Optional<Duration> patience() {
      return schedule.patience();
    }

    @Override
    public void finished(Trial trial) {
      trials.add(trial);
      courses(trials).stream()
          .filter(
              course -> course.contender().label().equals(trial.contender()) && trial.repeat() > 1)
          .forEach(this::comment);
      listener.finished(trial);
    }

    private void comment(Course course) {
      Tuning.Step step = course.latest();
      Double figure = step.figure();
      Goal goal = terms.goal();
      if (figure == null || step.dropped() != null) {
        notice("dropped " + Tuning.words(step.changes()) + ": " + step.dropped());
      } else if (course.isRecord()) {
        notice(
            "best trial so far, " + goal.format(figure) + ", with " + Tuning.words(step.changes()));
      }
    }
  }
}
