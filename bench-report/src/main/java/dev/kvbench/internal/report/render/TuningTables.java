package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Confirmation;
import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Footprint;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.report.model.Pairing;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.result.Tuning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What a tuning confirmed, and how its search went, in any format. */
record TuningTables(Confirmation confirmation) {
  /** Returns the tables of a run; none unless it confirms a search. */
  static Table[] of(Run run) {
    return Confirmation.of(run).map(TuningTables::new).stream()
        .flatMap(tables -> Stream.of(tables.confirmed(), tables.options(), tables.dropped()))
        .toArray(Table[]::new);
  }

  private Table confirmed() {
    Contest contest = confirmation.contest();
    Goal goal = confirmation.goal();
    List<List<Cell>> rows = new ArrayList<>();
    for (Pairing pair :
        Stream.concat(confirmation.gains().stream(), confirmation.duels().stream()).toList()) {
      rows.add(
          List.of(
              Cell.of(pair.over().contender()),
              figure(pair.over()),
              Cell.of(pair.under().contender()),
              figure(pair.under()),
              Cell.ratio(contest, pair.over(), pair.under(), goal).orElse(Cell.EMPTY)));
    }
    return new Table(
        "Tuning",
        "The "
            + goal.label()
            + " in fresh paired trials, and the memory that counts against the limit of "
            + Formats.bytes((double) confirmation.tuning().memoryBytes())
            + ".",
        List.of(
            Column.words("contender"),
            Column.figures("figure"),
            Column.words("against"),
            Column.figures("its figure"),
            Column.figures("ratio")),
        rows);
  }

  private Cell figure(Side side) {
    Goal goal = confirmation.goal();
    return Cell.of(side.typical(goal).map(goal::format).orElse(side.absence()))
        .beside(side.typical(new Footprint()).map(Formats::bytes).orElse(""));
  }

  private Table options() {
    List<List<Cell>> rows = new ArrayList<>();
    for (Tuning.Search search : confirmation.tuning().searches()) {
      boolean adopted = confirmation.objection(search).isEmpty();
      search.options().stream()
          .filter(option -> option.best() != null)
          .sorted(Comparator.comparingDouble(option -> -weight(option)))
          .forEach(
              option ->
                  rows.add(
                      List.of(
                          Cell.of(search.contender()),
                          Cell.of(option.name()),
                          Cell.of(option.initial()),
                          Cell.of(String.valueOf(option.best())),
                          effect(option, adopted))));
    }
    return new Table(
            "Which settings mattered",
            "The effect is the "
                + confirmation.goal().label()
                + " of the search's best over the same with this option at its default. The search estimates it; fresh trials confirm only all settings together.",
            List.of(
                Column.words("contender"),
                Column.words("option"),
                Column.words("default"),
                Column.words("best"),
                Column.figures("effect")),
            rows)
        .grouped(1);
  }

  private static double weight(Tuning.Option option) {
    return Math.abs(Math.log(Objects.requireNonNullElse(option.effect(), 1.0)));
  }

  private static Cell effect(Tuning.Option option, boolean adopted) {
    Double effect = option.effect();
    return effect == null || !adopted
        ? Cell.of("not confirmed")
        : Cell.of(Formats.ratio(effect)).beside(option.clear() ? "" : "within noise");
  }

  private Table dropped() {
    List<List<Cell>> rows = new ArrayList<>();
    for (Tuning.Search search : confirmation.tuning().searches()) {
      List<Tuning.Step> dropped =
          search.steps().stream().filter(step -> step.dropped() != null).toList();
      long hungry = dropped.stream().filter(this::isOverLimit).count();
      dropped.stream()
          .filter(step -> !isOverLimit(step))
          .forEach(
              step ->
                  rows.add(
                      row(
                          search,
                          Formats.cut(String.valueOf(step.dropped()), 70),
                          Tuning.words(step.changes()))));
      if (hungry > 0) {
        rows.add(row(search, "over the memory limit", Formats.count(hungry, "trial")));
      }
    }
    return new Table(
            "Dropped candidates",
            "The folder "
                + Tuning.FOLDER
                + " has their trials and logs, and report.html lists every trial.",
            Stream.of("contender", "why", "settings").map(Column::words).toList(),
            rows)
        .grouped(1);
  }

  private boolean isOverLimit(Tuning.Step step) {
    return Objects.requireNonNullElse(step.memoryBytes(), 0L) > confirmation.tuning().memoryBytes();
  }

  private static List<Cell> row(Tuning.Search search, String reason, String settings) {
    return Stream.of(search.contender(), reason, settings).map(Cell::of).toList();
  }
}
