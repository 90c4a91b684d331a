package dev.kvbench.internal.report.summary;

import dev.kvbench.internal.report.model.Contest;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One contender against another in one aspect, over all figures that both have. */
public record Duel(Aspect aspect, String first, String second, List<Duel.Round> rounds) {
  /** One figure's outcome. */
  public record Round(Aspect.Subject subject, Gap gap) {}

  /** Compares two contenders in these scenarios. */
  public static Duel of(List<Contest> contests, Aspect aspect, String first, String second) {
    return of(contests.stream().flatMap(each -> aspect.in(each).stream()), aspect, first, second);
  }

  /** Compares two contenders in some figures of an aspect. */
  public static Duel of(
      Stream<Aspect.Subject> subjects, Aspect aspect, String first, String second) {
    List<Round> rounds =
        subjects
            .flatMap(each -> Gap.of(each, first, second).map(gap -> new Round(each, gap)).stream())
            .toList();
    return new Duel(aspect, first, second, rounds);
  }

  /** Returns the rounds with one verdict, the widest gap first. */
  public List<Round> that(Gap.Kind kind) {
    return rounds.stream()
        .filter(round -> round.gap.kind() == kind)
        .sorted(Comparator.comparingDouble(round -> -round.gap.factor()))
        .toList();
  }

  /** Returns the gap over all rounds. */
  public Optional<Gap> overall() {
    return Gap.overall(rounds.stream().map(Round::gap).toList());
  }

  /** Returns whether the gap over all rounds has this verdict. */
  public boolean is(Gap.Kind kind) {
    return overall().filter(gap -> gap.kind() == kind).isPresent();
  }
}
