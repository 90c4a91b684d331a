package dev.kvbench.internal.report.summary;

import dev.kvbench.internal.report.model.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the leader costs and saves beside its throughput, against the next contender. */
public final class Tradeoffs {
  private final List<Duel> duels;
  private final boolean oneScenario;

  /** Compares two contenders in all other aspects. */
  public Tradeoffs(Run run, String leader, String next) {
    duels =
        Stream.of(Aspect.values())
            .filter(aspect -> aspect != Aspect.THROUGHPUT)
            .map(aspect -> Duel.of(run.contests(), aspect, leader, next))
            .filter(duel -> !duel.rounds().isEmpty())
            .toList();
    oneScenario = run.contests().size() == 1;
  }

  /** Returns the widest gap of each aspect in which the leader is somewhere better, or worse. */
  public List<Duel.Round> widest(Gap.Kind kind) {
    return duels.stream().flatMap(duel -> duel.that(kind).stream().limit(1)).toList();
  }

  /**
   * Returns where the leader is worse, and what is not known; nothing if there are no figures.
   *
   * @param longestName of a scenario that is still named
   */
  public Optional<String> costs(int longestName) {
    if (duels.isEmpty()) {
      return Optional.empty();
    }
    Map<String, List<String>> level = new LinkedHashMap<>();
    for (Duel duel : duels) {
      if (duel.rounds().stream().noneMatch(round -> round.gap().isLead())) {
        Gap gap = duel.overall().orElseThrow();
        String verdict =
            gap.withheld().isEmpty() ? gap.isLead() ? "undecided" : gap.words() : gap.withheld();
        level.computeIfAbsent(verdict, words -> new ArrayList<>()).add(duel.aspect().label());
      }
    }
    return Optional.of(
        "%s against %s: %s"
                .formatted(
                    duels.get(0).first(),
                    duels.get(0).second(),
                    phrases(Gap.Kind.WORSE, longestName).orElse("none shown"))
            + level.entrySet().stream()
                .map(each -> "; " + each.getKey() + ": " + String.join(", ", each.getValue()))
                .collect(Collectors.joining()));
  }

  /** Returns where the leader is better. */
  public Optional<String> gains(int longestName) {
    return phrases(Gap.Kind.BETTER, longestName);
  }

  /** The worst case, since a mean over the scenarios could hide the one that matters. */
  private Optional<String> phrases(Gap.Kind kind, int longestName) {
    return duels.stream()
        .filter(duel -> !duel.that(kind).isEmpty())
        .map(
            duel -> {
              List<Duel.Round> rounds = duel.that(kind);
              Duel.Round widest = rounds.get(0);
              String place = widest.subject().title();
              boolean named =
                  place.length() <= longestName && !(oneScenario && duel.rounds().size() == 1);
              return duel.aspect().label()
                  + (rounds.size() > 1 || (!named && duel.rounds().size() > 1) ? " up to " : " ")
                  + widest.gap().words()
                  + (named ? " (" + place + ")" : "");
            })
        .reduce((one, other) -> one + ", " + other);
  }
}
