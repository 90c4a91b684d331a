package dev.kvbench.internal.report.summary;

import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Status;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The contenders by throughput over all scenarios. One that gave a wrong answer has no rank. */
public final class Ranking {
  private final Run run;
  private final List<String> ranked;
  private final Map<List<String>, Duel> duels = new HashMap<>();
  private final List<String> order;

  /** Compares every contender with every other. */
  public Ranking(Run run) {
    this.run = run;
    ranked =
        run.contenders().stream()
            .filter(label -> has(label, Status.OK) && !has(label, Status.WRONG))
            .toList();
    order =
        ranked.stream()
            .sorted(
                Comparator.comparingLong(
                        (String label) ->
                            count(label, Gap.Kind.WORSE) - count(label, Gap.Kind.BETTER))
                    .thenComparingDouble(label -> -against(label).mapToDouble(Ranking::lead).sum()))
            .toList();
  }

  /** Where the whole is undecided, the scenarios that are decided say more than its ratio. */
  private static double lead(Duel duel) {
    return duel.that(Gap.Kind.BETTER).size()
        - duel.that(Gap.Kind.WORSE).size()
        + Math.tanh(Math.log(duel.overall().map(Gap::ratio).orElse(1.0))) / 2;
  }

  private boolean has(String label, Status status) {
    return run.results().trials().stream()
        .anyMatch(trial -> trial.contender().equals(label) && trial.status() == status);
  }

  private Stream<Duel> against(String label) {
    return ranked.stream().filter(other -> !other.equals(label)).map(other -> duel(label, other));
  }

  private long count(String label, Gap.Kind kind) {
    return against(label).filter(duel -> duel.is(kind)).count();
  }

  /** Returns the contenders that have a rank, the best first. */
  public List<String> order() {
    return order;
  }

  /** Returns the contenders that gave wrong answers. */
  public List<String> ruledOut() {
    return run.contenders().stream().filter(label -> has(label, Status.WRONG)).toList();
  }

  /** Returns the ranks that the intervals leave open to a contender, such as {@code 2-3}. */
  public String rank(String label) {
    if (!ranked.contains(label)) {
      return "out";
    }
    long best = 1 + count(label, Gap.Kind.WORSE);
    long worst = ranked.size() - count(label, Gap.Kind.BETTER);
    return best == worst ? String.valueOf(best) : best + "-" + worst;
  }

  /** Returns one contender's throughput against another's. */
  public Duel duel(String first, String second) {
    return duels.computeIfAbsent(
        List.of(first, second), pair -> Duel.of(run.contests(), Aspect.THROUGHPUT, first, second));
  }

  /** Returns where a contender is shown to be faster than all others, with its lead on the next. */
  public List<Duel.Round> wins(String label) {
    return against(label)
        .flatMap(duel -> duel.rounds().stream())
        .collect(
            Collectors.groupingBy(
                round -> round.subject().title(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(rounds -> rounds.stream().allMatch(each -> each.gap().kind() == Gap.Kind.BETTER))
        .map(
            rounds ->
                Collections.min(rounds, Comparator.comparingDouble(each -> each.gap().ratio())))
        .sorted(Comparator.comparingDouble(round -> -round.gap().ratio()))
        .toList();
  }
}
