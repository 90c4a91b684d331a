package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Confirmation;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A tuning's lines in the summary. */
record TuningPoints(Confirmation confirmation) {
  /** Returns those of a run; none unless it confirms a search. */
  static List<Summary.Point> of(Run run) {
    return Confirmation.of(run).map(each -> new TuningPoints(each).all()).orElse(List.of());
  }

  private List<Summary.Point> all() {
    List<Summary.Point> points = new ArrayList<>();
    for (Tuning.Search search : confirmation.tuning().searches()) {
      points.add(new Summary.Point("Tuning", sentence(search), List.of(), false, true));
    }
    confirmation.duels().stream()
        .flatMap(pair -> ratio(pair.over(), pair.under()).stream())
        .reduce((one, other) -> one + "; " + other)
        .ifPresent(
            text -> points.add(new Summary.Point("At best", text + ".", List.of(), false, false)));
    return points;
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
    return confirmation
        .contest()
        .ratio(over, under, confirmation.goal())
        .map(
            ratio ->
                "%s has %s the %s of %s"
                    .formatted(
                        over.contender(),
                        (Formats.ratio(ratio) + " " + Formats.interval(ratio)).strip(),
                        confirmation.goal().label(),
                        under.contender()));
  }
}
