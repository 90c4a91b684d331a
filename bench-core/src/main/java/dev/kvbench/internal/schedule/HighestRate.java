package dev.kvbench.internal.schedule;

import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.suite.SearchPlan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Makes each repeat of another schedule a {@link Search}. The contenders' searches advance
 * together, so that a drifting machine falls on all alike. One serves one run.
 */
public final class HighestRate implements Schedule {
  private final Schedule repeats;
  private volatile int trials;
  private volatile boolean complete;

  /** Takes the schedule that says how often to search. It sees only the searches' outcomes. */
  public HighestRate(Schedule repeats) {
    this.repeats = repeats;
  }

  @Override
  public List<Turn> remaining(Plan plan, List<PlannedScenario> scenarios, List<Trial> done) {
    List<Search> searches = Search.in(done);
    List<Turn> repeatsLeft = repeats.remaining(plan, scenarios, Search.outcomes(done));
    // A repeat that has begun is finished first, even if a budget would no longer begin it.
    List<Turn> begun =
        searches.stream()
            .filter(search -> !search.isFinished())
            .findFirst()
            .map(search -> wholeRepeat(plan, scenarios, search.first()))
            .orElseGet(() -> Turn.firstRound(repeatsLeft));
    List<Turn> turns = new ArrayList<>(expected(begun, searches));
    List<Turn> later = repeatsLeft.stream().filter(turn -> !begun.contains(turn)).toList();
    // Only their number matters until they come first.
    later.forEach(turn -> turns.addAll(expected(List.of(turn), List.of())));
    trials = done.size();
    complete = turns.isEmpty();
    return turns;
  }

  private static List<Turn> wholeRepeat(Plan plan, List<PlannedScenario> scenarios, Trial of) {
    return scenarios.stream()
        .filter(planned -> planned.name().equals(of.scenario()))
        .flatMap(planned -> new Repeats(plan, planned, List.of()).missingUpTo(of.repeat()).stream())
        .filter(turn -> turn.repeat() == of.repeat())
        .toList();
  }

  /** Returns each search's next trial, and copies of it for the trials that should follow. */
  private static List<Turn> expected(List<Turn> repeat, List<Search> searches) {
    record Step(int number, Turn turn) {}

    List<Step> steps = new ArrayList<>();
    for (Turn turn : repeat) {
      Optional<Search> own = searches.stream().filter(each -> isOf(turn, each.first())).findFirst();
      if (own.filter(Search::isFinished).isEmpty()) {
        PlannedScenario planned =
            own.map(search -> SearchPlan.at(turn.planned(), search.nextRate().orElseThrow()))
                .orElse(turn.planned());
        int number = own.map(search -> search.trials().size()).orElse(0);
        do {
          steps.add(new Step(number, new Turn(planned, turn.contender(), turn.repeat())));
        } while (++number < Search.USUAL_TRIALS);
      }
    }
    return steps.stream().sorted(Comparator.comparingInt(Step::number)).map(Step::turn).toList();
  }

  private static boolean isOf(Turn turn, Trial trial) {
    return trial.repeat() == turn.repeat()
        && trial.scenario().equals(turn.planned().name())
        && trial.contender().equals(turn.contender().label());
  }

  @Override
  public int trialsInARepeat() {
    return Search.USUAL_TRIALS;
  }

  @Override
  public int mostRepeats(Plan plan) {
    return repeats.mostRepeats(plan);
  }

  @Override
  public Optional<Stopping> stopping(Plan plan) {
    return repeats.stopping(plan);
  }

  @Override
  public Optional<Budget> budget() {
    return repeats.budget();
  }

  @Override
  public boolean isOverdue() {
    return !complete
        && budget().filter(each -> each.firm() && each.secondsLeft(trials) < 0).isPresent();
  }
}
