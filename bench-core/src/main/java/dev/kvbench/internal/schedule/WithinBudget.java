package dev.kvbench.internal.schedule;

import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs the plan's repeats, then spends what is left of a budget where it is needed most. One serves
 * one run.
 */
public final class WithinBudget implements Schedule {
  /** The order of the rounds that the plan's repeats leave time for. */
  public enum Sequence {
    /** In passes over the scenarios, which spreads the repeats of each over the run. */
    PASSES,
    /**
     * For needs that change with every round. In passes, the rounds that only fill up the time
     * would run first, and be chosen anew after each.
     */
    NEEDIEST_FIRST
  }

  /** A round that overruns the end is lost, so the last ones start with some room. */
  private static final double CAUTION = 1.15;

  private final Budget budget;
  private final int mostRepeats;
  private final ToDoubleFunction<List<Trial>> need;
  private final Sequence sequence;
  private final Stopping stopping;

  /**
   * By scenario and count of trials, since a long sweep would otherwise analyse each after every
   * round.
   */
  private final Map<Map.Entry<String, Integer>, Double> needs = new HashMap<>();

  private @Nullable Double resumedSeconds;
  private volatile int trials;
  private volatile boolean complete;

  /**
   * Makes one.
   *
   * @param need gives {@link Claim#need} from one scenario's trials
   */
  public WithinBudget(
      Budget budget,
      int mostRepeats,
      ToDoubleFunction<List<Trial>> need,
      Sequence sequence,
      Stopping stopping) {
    this.budget = budget;
    this.mostRepeats = mostRepeats;
    this.need = need;
    this.sequence = sequence;
    this.stopping = stopping;
  }

  /**
   * A resumed run has the whole budget for the plan's repeats, but for more only what it had left.
   */
  @Override
  public List<Turn> remaining(Plan plan, List<PlannedScenario> scenarios, List<Trial> done) {
    if (resumedSeconds == null) {
      resumedSeconds = Round.end(done);
    }
    List<Repeats> all = Repeats.of(plan, scenarios, done);
    List<Turn> due = new FixedRepeats().remaining(plan, scenarios, done);
    double left = budget.secondsLeft(done.size());
    double usual = Round.lengths(done).average().orElse(0);
    Map<String, Double> lengths = new HashMap<>();
    all.forEach(
        each ->
            lengths.put(
                each.planned().name(), Round.lengths(each.trials()).average().orElse(usual)));

    List<Turn> turns = new ArrayList<>();
    for (int at = 0; at < due.size(); ) {
      List<Turn> round = Turn.firstRound(due.subList(at, due.size()));
      at += round.size();
      double length = lengths.getOrDefault(round.get(0).planned().name(), usual);
      if (!budget.firm() || length < left) {
        turns.addAll(round);
        left -= length;
      }
    }
    if (turns.size() == due.size() && (usual > 0 || due.isEmpty())) {
      turns.addAll(extra(all, left - resumedSeconds, usual, Round.sharedPerRepeat(done)));
    }
    trials = done.size();
    complete = turns.isEmpty();
    return turns;
  }

  private List<Turn> extra(List<Repeats> all, double seconds, double usual, double shared) {
    List<Claim> claims =
        all.stream()
            .map(
                each ->
                    new Claim(
                        need(each),
                        Round.ownLengths(each.trials()).average().orElse(usual),
                        each.due()))
            .toList();
    List<Integer> granted =
        Claim.settle(claims, seconds - (CAUTION - 1) * usual, shared, mostRepeats);
    int[] repeats = claims.stream().mapToInt(Claim::repeats).toArray();
    List<Turn> turns = new ArrayList<>();
    for (int i : sequence == Sequence.PASSES ? granted.stream().sorted().toList() : granted) {
      turns.addAll(all.get(i).round(++repeats[i]));
    }
    return sequence == Sequence.PASSES ? Repeats.inPasses(turns.stream()) : turns;
  }

  private double need(Repeats repeats) {
    List<Trial> own = repeats.trials();
    return own.isEmpty()
        ? 0
        : needs.computeIfAbsent(
            Map.entry(repeats.planned().name(), own.size()), key -> need.applyAsDouble(own));
  }

  @Override
  public int mostRepeats(Plan plan) {
    return Math.max(mostRepeats, plan.repeats());
  }

  @Override
  public Optional<Stopping> stopping(Plan plan) {
    return mostRepeats > plan.repeats() ? Optional.of(stopping) : Optional.empty();
  }

  @Override
  public Optional<Budget> budget() {
    return Optional.of(budget);
  }

  @Override
  public boolean isOverdue() {
    return budget.firm() && !complete && budget.secondsLeft(trials) < 0;
  }
}
