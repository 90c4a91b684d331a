package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Confirmation;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.summary.Tradeoffs;
import dev.kvbench.internal.result.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A tuning's summary, which goes by its goal where the usual one ranks by throughput. */
record TuningSummary(Run run, Confirmation confirmation) {
  private static final Set<String> KEPT = Set.of("Beware", "Missing", "Workload");
  private static final int NAME_ROOM = 60;

  /** Returns the usual one unless the run confirms a search. */
  static Summary of(Run run, Summary usual) {
    return Confirmation.of(run).map(each -> new TuningSummary(run, each).over(usual)).orElse(usual);
  }

  private Summary over(Summary usual) {
    List<Summary.Point> points = new ArrayList<>();
    for (Tuning.Search search : confirmation.tuning().searches()) {
      points.add(new Summary.Point("Tuning", sentence(search), List.of(), false, true));
      Optional.ofNullable(search.winner())
          .filter(winner -> confirmation.objection(search).isEmpty())
          .flatMap(winner -> new Tradeoffs(run, winner, search.contender()).costs(NAME_ROOM))
          .ifPresent(text -> points.add(new Summary.Point("Costs", text, List.of(), false, false)));
    }
    usual.points().stream().filter(point -> KEPT.contains(point.label())).forEach(points::add);
    return new Summary(
        headline(),
        List.of(),
        points,
        new Table("", "", List.of(), List.of()),
        usual.caveats(),
        "",
        "");
  }

  private String headline() {
    List<String> duels =
        confirmation.duels().stream()
            .flatMap(pair -> ratio(pair.over(), pair.under()).stream())
            .toList();
    if (!duels.isEmpty()) {
      return "With each at its best, " + Formats.list(duels, 3) + ".";
    }
    List<String> tuned =
        confirmation.tuning().searches().stream()
            .filter(search -> confirmation.objection(search).isEmpty())
            .map(Tuning.Search::contender)
            .toList();
    return tuned.isEmpty()
        ? "No better settings are confirmed."
        : "Other settings are recommended for " + Formats.list(tuned) + ".";
  }

  private String sentence(Tuning.Search search) {
    Side defaults = confirmation.defaults(search);
    Optional<String> gain = confirmation.winner(search).flatMap(winner -> ratio(winner, defaults));
    String verdict =
        confirmation
            .objection(search)
            .map(
                why ->
                    search.contender()
                        + " keeps its defaults: "
                        + why
                        + gain.map(text -> "; " + text).orElse(""))
            .orElseGet(
                () ->
                    gain.orElse(String.valueOf(search.winner()))
                        + ", with "
                        + Tuning.words(search.changes()));
    return verdict
        + "."
        + (confirmation.isOverLimit(defaults) ? " Its defaults are over the memory limit." : "");
  }

  private Optional<String> ratio(Side over, Side under) {
    Goal goal = confirmation.goal();
    return confirmation
        .contest()
        .ratio(over, under, goal)
        .map(
            ratio ->
                "%s has %s the %s of %s%s"
                    .formatted(
                        over.contender(),
                        (Formats.ratio(ratio) + " " + Formats.interval(ratio)).strip(),
                        goal.label(),
                        under.contender(),
                        ratio.direction() == 0 ? " (undecided)" : ""));
  }
}
