package dev.kvbench.internal.tune;

import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.schedule.Budget;
import dev.kvbench.internal.schedule.Schedule;
import dev.kvbench.internal.schedule.Turn;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the contenders equal time to try candidates, one trial at a time, and leaves the rest of
 * the budget to the confirmation. One serves one run.
 */
final class SearchSchedule implements Schedule {
  private static final double LEAST_TO_CONFIRM = 0.3;

  /** Long trials get up to half of the budget, to confirm in this many rounds. */
  private static final int GOOD_ROUNDS = 8;

  private static final double STARTING_SECONDS = 4;

  /** A candidate is ended when it has taken this many times as long as the defaults. */
  private static final double PATIENCE = 4;

  private static final int MOST_EXPECTED = 5000;

  private final Terms terms;
  private final Budget budget;
  private @Nullable Double earlierSeconds;
  private volatile @Nullable Duration patience;
  private volatile double dueSeconds;

  SearchSchedule(Terms terms, Budget budget) {
    this.terms = terms;
    this.budget = budget;
    dueSeconds = budget.seconds();
  }

  @Override
  public List<Turn> remaining(Plan plan, List<PlannedScenario> scenarios, List<Trial> done) {
    if (earlierSeconds == null) {
      earlierSeconds = Round.end(done);
    }
    PlannedScenario planned = scenarios.get(0);
    List<Turn> defaults =
        plan.contenders().stream()
            .filter(
                each -> done.stream().noneMatch(trial -> trial.contender().equals(each.label())))
            .map(each -> turn(planned, each, Map.of(), 1))
            .toList();
    if (!defaults.isEmpty()) {
      // Any later, and not even two rounds could confirm anything.
      dueSeconds = budget.seconds() / 2;
      return expected(defaults.get(0), done.isEmpty() ? 1 : trialsLeft(done));
    }
    dueSeconds = budget.seconds();
    List<Course> courses =
        plan.contenders().stream().map(each -> new Course(each, terms, done)).toList();
    List<Course> open =
        courses.stream()
            .filter(Course::isSearched)
            .sorted(Comparator.comparingDouble(Course::seconds))
            .toList();
    double free = secondsLeft() - toConfirm(courses, plan.repeats());
    double share = (open.stream().mapToDouble(Course::seconds).sum() + free) / open.size();
    for (Course course : open) {
      double usual = course.usualSeconds();
      double own = share - course.seconds();
      Optional<Map<String, String>> next =
          usual <= own ? course.next(course.seconds() / share, plan.seed()) : Optional.empty();
      if (next.isPresent()) {
        // The end of its share may hurry a new candidate, but must not cost a proven one its place.
        double seconds =
            course.usualSeconds(next.get()).stream()
                .map(known -> PATIENCE * known)
                .findFirst()
                .orElse(Math.min(PATIENCE * usual, Math.max(own, 2 * usual)));
        patience = Duration.ofSeconds((long) Math.ceil(seconds + 1));
        Turn turn = turn(planned, course.contender(), next.get(), course.trials() + 1);
        return expected(turn, trialsLeft(done));
      }
    }
    return List.of();
  }

  /** Returns how long the trial that was last chosen may take. */
  Optional<Duration> patience() {
    return Optional.ofNullable(patience);
  }

  /** Returns the seconds that the search took before it was resumed. */
  double earlierSeconds() {
    return Objects.requireNonNullElse(earlierSeconds, 0.0);
  }

  @Override
  public Optional<Budget> budget() {
    return Optional.of(budget);
  }

  @Override
  public boolean isOverdue() {
    return budget.secondsLeft(0) < 0 || budget.elapsedSeconds().getAsDouble() > dueSeconds;
  }

  private double secondsLeft() {
    return budget.secondsLeft(0) - earlierSeconds();
  }

  private double trialsLeft(List<Trial> done) {
    return secondsLeft() / Round.lengths(done).average().orElseThrow();
  }

  private double toConfirm(List<Course> courses, int leastRounds) {
    double round =
        courses.stream()
            .mapToDouble(each -> each.usualSeconds() * (each.isSearched() ? 2 : 1))
            .sum();
    return Math.max(
        Math.max(
            LEAST_TO_CONFIRM * budget.seconds(),
            Math.min(budget.seconds() / 2, GOOD_ROUNDS * round)),
        STARTING_SECONDS + leastRounds * round);
  }

  private static Turn turn(
      PlannedScenario planned, Contender contender, Map<String, String> changes, int number) {
    ScenarioParameters point =
        new ScenarioParameters(planned.name(), changes, planned.parameters().values());
    return new Turn(
        new PlannedScenario(
            planned.scenario(), planned.settings(), planned.required(), point, false),
        contender.with(contender.label(), changes),
        number);
  }

  /** Those after the first only stand for the time that the whole tuning has left. */
  private static List<Turn> expected(Turn turn, double count) {
    return IntStream.range(0, (int) Math.max(1, Math.min(MOST_EXPECTED, count)))
        .mapToObj(later -> new Turn(turn.planned(), turn.contender(), turn.repeat() + later))
        .toList();
  }
}
