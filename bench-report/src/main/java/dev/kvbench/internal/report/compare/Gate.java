package dev.kvbench.internal.report.compare;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Results;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Limits on how much worse figures may be.
 *
 * @param limits each a share, such as 0.05
 * @param failsMissing whether a scenario that cannot be judged fails the gate
 */
public record Gate(Map<Gated, Double> limits, boolean failsMissing) {
  /** The gate that lets everything pass. */
  public static final Gate NONE = new Gate(Map.of(), false);

  /**
   * Checks the limits.
   *
   * @throws IllegalArgumentException if one is negative, or a speed may lose all
   */
  public Gate {
    limits = Collections.unmodifiableMap(new TreeMap<>(limits));
    limits.forEach(
        (gated, share) -> {
          if (!(share >= 0 && share < (gated.isSpeed() ? 1 : Double.MAX_VALUE))) {
            throw new IllegalArgumentException(
                "the limit on "
                    + gated.label()
                    + " must be a share of 0 or more"
                    + (gated.isSpeed() ? " and below 1" : "")
                    + ", such as 0.05, not "
                    + share);
          }
        });
  }

  /** Returns whether anything can fail it. */
  public boolean isSet() {
    return failsMissing || !limits.isEmpty();
  }

  /** Holds each contender of a run to the baseline. */
  public Judgement judge(Results results) {
    return judge(results, contender -> true);
  }

  /** Holds some contenders to the baseline. */
  public Judgement judge(Results results, Predicate<String> contenders) {
    Run run = Run.of(results);
    List<Change> changes = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (Contest contest : run.contests()) {
      changes(contest).stream()
          .filter(each -> contenders.test(each.contender()))
          .forEach(changes::add);
      contest.sides().stream()
          .filter(side -> side.equals(contest.baseline()) || contenders.test(side.contender()))
          .filter(side -> side.measured().isEmpty())
          .forEach(
              side ->
                  missing.add(side.contender() + " in " + contest.name() + ": " + side.absence()));
    }
    results.run().ownScenarios().stream()
        .filter(name -> run.contest(name).isEmpty())
        .forEach(name -> missing.add(name + ": not run"));
    return new Judgement(
        this,
        changes,
        missing,
        run.challengers().isEmpty()
            ? "there is only one contender"
            : "no scenario has it on both sides");
  }

  /**
   * Returns how far each figure of a scenario that has a limit and an interval is from that limit:
   * as a ratio to it, below 1 on the bad side.
   */
  public List<Estimate> headroom(Contest contest) {
    return changes(contest).stream()
        .flatMap(change -> change.testable().map(ratio -> headroom(change.gated(), ratio)).stream())
        .toList();
  }

  Estimate headroom(Gated gated, Estimate ratio) {
    Estimate over = ratio.over(gated.ratioAt(limit(gated)));
    return gated.isSpeed() ? over : over.inverse();
  }

  double limit(Gated gated) {
    return requireNonNull(limits.get(gated));
  }

  private List<Change> changes(Contest contest) {
    List<Change> changes = new ArrayList<>();
    for (Gated gated : limits.keySet()) {
      // A phase's operations share its speed, and each further test costs the others power.
      List<Figure> figures =
          gated.isSpeed() ? contest.onePerPhase(each -> true) : contest.figures();
      gated
          .measures(contest, figures)
          .forEach(
              (operation, measure) -> {
                Optional<Double> before = contest.typical(contest.baseline(), measure);
                for (Side side : contest.sides()) {
                  Optional<Double> after = contest.typical(side, measure);
                  if (!side.equals(contest.baseline()) && before.isPresent() && after.isPresent()) {
                    changes.add(
                        new Change(
                            contest.name(),
                            operation,
                            side.contender(),
                            gated,
                            measure,
                            before.get(),
                            after.get(),
                            contest.ratio(side, measure).orElse(null),
                            contest.withheld(side, measure).orElse(null)));
                  }
                }
              });
    }
    return changes;
  }
}
