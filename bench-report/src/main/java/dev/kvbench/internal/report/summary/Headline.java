package dev.kvbench.internal.report.summary;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says who wins and by how much, always from the winner's side. */
public final class Headline {
  private Headline() {}

  /** Returns the result in a sentence or two, with what speaks against the leader. */
  public static String of(Run run, Ranking ranking, List<Drawback> drawbacks) {
    List<String> order = ranking.order();
    List<String> wrong = ranking.ruledOut();
    String out =
        wrong.isEmpty()
            ? ""
            : Formats.list(wrong)
                + " gave wrong answers and "
                + (wrong.size() == 1 ? "is" : "are")
                + " ruled out. ";
    if (order.isEmpty()) {
      return out + (wrong.isEmpty() ? "Nothing was measured." : "No contender is left.");
    }
    String leader = order.get(0);
    if (order.size() == 1) {
      return out
          + (run.contenders().size() == 1
              ? leader + " ran alone, so nothing is compared." + PacedHeadline.alone(run, leader)
              : "Only " + leader + (wrong.isEmpty() ? " has figures." : " is left."));
    }
    Duel duel = ranking.duel(leader, order.get(1));
    List<String> against =
        drawbacks.stream()
            .filter(each -> each.contenders().contains(leader))
            .map(Drawback::brief)
            .distinct()
            .filter(brief -> !Drawback.having(brief, drawbacks).containsAll(order))
            .toList();
    boolean leads =
        order.size() == 2 ? !duel.that(Gap.Kind.BETTER).isEmpty() : duel.is(Gap.Kind.BETTER);
    return out
        + PacedHeadline.limit(run)
        + (order.size() == 2 ? pair(duel) : several(ranking, duel))
        + PacedHeadline.latency(run, leader, order.get(1))
        + (against.isEmpty() || !leads ? "" : " But " + leader + " " + Formats.list(against) + ".");
  }

  private static String pair(Duel duel) {
    String both = duel.first() + " and " + duel.second();
    if (duel.rounds().isEmpty()) {
      return both + " have no figure in common.";
    }
    Gap overall = duel.overall().orElseThrow();
    int all = duel.rounds().size();
    List<Duel.Round> won = duel.that(Gap.Kind.BETTER);
    List<Duel.Round> lost = duel.that(Gap.Kind.WORSE);
    if (overall.kind() == Gap.Kind.UNJUDGED) {
      return unjudged(duel);
    }
    if (duel.that(Gap.Kind.SAME).size() == all) {
      return both
          + " are the "
          + overall.words()
          + " in throughput"
          + (all == 1 ? " " + overall.interval() : ", in all " + units(duel))
          + ".";
    }
    if (all == 1) {
      return won.isEmpty()
          ? "Undecided: neither is shown to be faster. %s has %s the throughput of %s %s."
              .formatted(
                  duel.first(), Formats.ratio(overall.ratio()), duel.second(), overall.interval())
          : lead(duel) + ".";
    }
    if (won.isEmpty() && lost.isEmpty()) {
      return "Neither of "
          + both
          + " is shown to be faster in any of "
          + units(duel)
          + "."
          + rest(duel);
    }
    String wins =
        "%s is faster than %s in %s %s, by %s"
            .formatted(
                duel.first(),
                duel.second(),
                won.size() == all ? "all" : won.size() + " of",
                units(duel),
                span(won));
    if (lost.isEmpty()) {
      return wins + (won.size() == all ? "." : ", and slower in none.") + rest(duel);
    }
    return "It depends on the work: %s; %s is faster in %s, by %s.%s"
        .formatted(wins, duel.second(), lost.size(), span(lost), rest(duel));
  }

  private static String several(Ranking ranking, Duel duel) {
    List<String> order = ranking.order();
    String leader = order.get(0);
    String overall = duel.rounds().size() > 1 ? " overall" : "";
    if (duel.is(Gap.Kind.UNJUDGED)) {
      return unjudged(duel);
    }
    List<String> others =
        order.stream().skip(1).filter(label -> !ranking.wins(label).isEmpty()).toList();
    String elsewhere =
        others.isEmpty() ? "" : " Some scenarios are won by " + Formats.list(others, 2) + ".";
    List<String> level =
        order.stream()
            .filter(
                label -> label.equals(leader) || !ranking.duel(leader, label).is(Gap.Kind.BETTER))
            .toList();
    if (level.size() == 1) {
      return "%s is the fastest of %s%s: %s than %s %s.%s"
          .formatted(
              leader,
              order.size(),
              overall,
              duel.overall().orElseThrow().words(),
              duel.second(),
              duel.overall().orElseThrow().interval(),
              elsewhere);
    }
    boolean same =
        level.stream().skip(1).allMatch(label -> ranking.duel(leader, label).is(Gap.Kind.SAME));
    String names = Formats.list(level, 5);
    return "No single winner"
        + overall
        + ": "
        + (same
            ? names
                + " are the "
                + ranking.duel(leader, level.get(1)).overall().orElseThrow().words()
                + "."
            : "the lead is undecided between " + names + ".")
        + order.stream()
            .filter(label -> !level.contains(label))
            .findFirst()
            .map(next -> " " + lead(ranking.duel(leader, next)) + ".")
            .orElse("");
  }

  private static String unjudged(Duel duel) {
    Gap gap = duel.overall().orElseThrow();
    return gap.withheld().equals(Gap.ONE_REPEAT)
        ? "No verdict: a single repeat gives no interval. In it %s had %s the throughput of %s."
            .formatted(duel.first(), Formats.ratio(gap.ratio()), duel.second())
        : "No verdict on " + duel.first() + " and " + duel.second() + ": " + gap.withheld() + ".";
  }

  private static String lead(Duel duel) {
    Gap gap = duel.overall().orElseThrow();
    return "%s is %s than %s %s"
        .formatted(duel.first(), gap.words(), duel.second(), gap.interval());
  }

  private static String units(Duel duel) {
    long scenarios =
        duel.rounds().stream().map(round -> round.subject().contest()).distinct().count();
    return Formats.count(
        duel.rounds().size(), scenarios == duel.rounds().size() ? "scenario" : "phase");
  }

  private static String span(List<Duel.Round> widestFirst) {
    return Stream.of(widestFirst.get(widestFirst.size() - 1), widestFirst.get(0))
        .map(round -> Formats.ratio(round.gap().factor()))
        .distinct()
        .collect(Collectors.joining(" to "));
  }

  private static String rest(Duel duel) {
    List<String> parts = new ArrayList<>();
    for (Gap.Kind kind : List.of(Gap.Kind.SAME, Gap.Kind.UNDECIDED, Gap.Kind.UNJUDGED)) {
      List<Duel.Round> rounds = duel.that(kind);
      if (!rounds.isEmpty()) {
        String verdict =
            kind == Gap.Kind.UNJUDGED
                ? "without a verdict"
                : (kind == Gap.Kind.SAME ? "the " : "") + rounds.get(0).gap().words();
        parts.add(rounds.size() + (rounds.size() == 1 ? " is " : " are ") + verdict);
      }
    }
    return parts.isEmpty() ? "" : " " + Formats.list(parts) + ".";
  }
}
