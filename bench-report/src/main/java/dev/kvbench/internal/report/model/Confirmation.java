package dev.kvbench.internal.report.model;

import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.result.Tuning;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a run's own trials show of the settings that a search chose. */
public record Confirmation(Tuning tuning, Goal goal, Contest contest) {
  /** Returns it for a run that confirms a search and has a trial. */
  public static Optional<Confirmation> of(Run run) {
    return Optional.ofNullable(run.results().run().tuning())
        .flatMap(
            tuning ->
                run.contests().stream()
                    .findFirst()
                    .map(contest -> new Confirmation(tuning, Goal.parse(tuning.goal()), contest)));
  }

  /** Returns the side of a search's defaults. */
  public Side defaults(Tuning.Search search) {
    return side(search.contender());
  }

  /** Returns the side of its winner, unless the defaults won. */
  public Optional<Side> winner(Tuning.Search search) {
    return Optional.ofNullable(search.winner()).map(this::side);
  }

  /** Returns the winner's goal over that of the defaults. */
  public Optional<Estimate> gain(Tuning.Search search) {
    return winner(search).flatMap(winner -> contest.ratio(winner, defaults(search), goal));
  }

  /** Returns why the defaults stay; nothing if the winner takes their place. */
  public Optional<String> objection(Tuning.Search search) {
    Side winner = winner(search).orElse(null);
    if (winner == null) {
      return Optional.of(
          search.options().isEmpty() ? "nothing was searched" : "the search found nothing better");
    }
    Optional<Trial> failed =
        winner.trials().stream().filter(trial -> trial.status() != Status.OK).findFirst();
    if (failed.isPresent() || winner.trials().isEmpty()) {
      return Optional.of(
          "a fresh trial of the search's best "
              + failed.map(trial -> "ended as " + trial.status()).orElse("is missing"));
    }
    if (isOverLimit(winner)) {
      return Optional.of("the search's best went over the memory limit in fresh trials");
    }
    boolean better = gain(search).filter(gain -> gain.direction() == goal.sign()).isPresent();
    return better || isOverLimit(defaults(search))
        ? Optional.empty()
        : Optional.of(
            "no gain is confirmed"
                + contest
                    .withheld(winner, defaults(search), goal)
                    .map(flaw -> " (" + flaw + ")")
                    .orElse(""));
  }

  /** Returns whether a side usually takes more memory than it may. */
  public boolean isOverLimit(Side side) {
    return side.typical(new Footprint()).orElse(0.0) > (double) tuning.memoryBytes();
  }

  /** Returns the side whose settings are recommended. */
  public Side best(Tuning.Search search) {
    return objection(search).isEmpty() ? winner(search).orElseThrow() : defaults(search);
  }

  /** Returns the changes to make, by the label of the defaults. */
  public Map<String, Map<String, String>> recommended() {
    Map<String, Map<String, String>> all = new LinkedHashMap<>();
    tuning
        .searches()
        .forEach(
            search ->
                all.put(
                    search.contender(), objection(search).isEmpty() ? search.changes() : Map.of()));
    return all;
  }

  /** Returns each winner against its defaults. */
  public List<Pairing> gains() {
    return tuning.searches().stream()
        .flatMap(
            search ->
                winner(search).map(winner -> new Pairing(winner, defaults(search), goal)).stream())
        .toList();
  }

  /** Returns each pair of engines at their best. */
  public List<Pairing> duels() {
    List<Side> best = tuning.searches().stream().map(this::strongest).toList();
    List<Pairing> duels = new ArrayList<>();
    for (int i = 0; i < best.size(); i++) {
      for (Side under : best.subList(i + 1, best.size())) {
        duels.add(new Pairing(best.get(i), under, goal));
      }
    }
    return duels;
  }

  /** Returns the ratios of both kinds, for results.json. */
  public List<Comparison> comparisons() {
    return Stream.concat(gains().stream(), duels().stream())
        .flatMap(
            pair ->
                contest
                    .ratio(pair.over(), pair.under(), goal)
                    .map(ratio -> comparison(pair, ratio))
                    .stream())
        .toList();
  }

  /** A gain that is likely but not confirmed must not be denied to an engine against its rivals. */
  private Side strongest(Tuning.Search search) {
    boolean ahead = gain(search).filter(gain -> goal.sign() * gain.logRatio() > 0).isPresent();
    return winner(search)
        .filter(
            winner ->
                ahead && !isOverLimit(winner) && winner.measured().size() == winner.trials().size())
        .orElseGet(() -> best(search));
  }

  private Comparison comparison(Pairing pair, Estimate ratio) {
    return new Comparison(
        contest.name(),
        null,
        null,
        tuning.goal(),
        pair.over().contender(),
        pair.under().contender(),
        ratio.ratio(),
        ratio.hasInterval() ? ratio.low() : null,
        ratio.hasInterval() ? ratio.high() : null,
        Verdict.onMetric(ratio).map(Verdict::toString).orElse(null),
        ratio.within(contest.margin()),
        ratio.repeats());
  }

  private Side side(String label) {
    return contest.side(label).orElseGet(() -> new Side(label, List.of()));
  }
}
