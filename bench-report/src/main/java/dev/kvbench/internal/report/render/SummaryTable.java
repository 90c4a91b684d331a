package dev.kvbench.internal.report.render;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.report.summary.Aspect;
import dev.kvbench.internal.report.summary.Duel;
import dev.kvbench.internal.report.summary.Gap;
import dev.kvbench.internal.report.summary.Ranking;
import dev.kvbench.internal.report.warning.Warning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The summary's table. One scenario, or one contender, shows its figures. More show how they
 * compare: two contenders by scenario, and several by rank.
 */
final class SummaryTable {
  private static final List<Aspect> ASPECTS =
      List.of(Aspect.THROUGHPUT, Aspect.P99, Aspect.MEMORY, Aspect.SIZE);

  private static final String SAME = "same";

  private final Run run;
  private final Ranking ranking;
  private final List<Aspect.Subject> speeds;
  private final BiFunction<List<Aspect.Subject>, List<String>, List<Integer>> marks;

  SummaryTable(
      Run run,
      Ranking ranking,
      BiFunction<List<Aspect.Subject>, List<String>, List<Integer>> marks) {
    this.run = run;
    this.ranking = ranking;
    this.marks = marks;
    speeds = run.contests().stream().flatMap(each -> Aspect.THROUGHPUT.in(each).stream()).toList();
  }

  /** Returns the table with at most so many scenarios. */
  Table within(int room) {
    Table table = choose(room);
    boolean anySame =
        table.rows().stream().flatMap(List::stream).anyMatch(cell -> cell.text().equals(SAME));
    String caption =
        table.caption()
            + (anySame ? " Same is within " + Formats.exactPercent(run.margin()) + "." : "");
    return new Table("", caption.strip(), table.columns(), table.rows());
  }

  private Table choose(int room) {
    List<String> order = ranking.order();
    if (order.isEmpty() || speeds.isEmpty()) {
      return new Table("", "", List.of(), List.of());
    }
    if (order.size() == 1) {
      return alone(order.get(0), room);
    }
    if (speeds.size() == 1) {
      return figures(speeds.get(0));
    }
    return order.size() == 2
        ? byScenario(ranking.duel(order.get(0), order.get(1)), room)
        : byRank();
  }

  private Table alone(String contender, int room) {
    List<List<Cell>> rows =
        speeds.stream()
            .limit(room)
            .map(
                speed ->
                    row(
                        List.of(Cell.of(speed.title())),
                        aspect -> figure(aspect, speed, contender)))
            .toList();
    String caption =
        contender
            + (speeds.size() > room ? ", the first " + room + " of " + speeds.size() : "")
            + ":";
    return table(caption, List.of("scenario"), rows);
  }

  private Table figures(Aspect.Subject speed) {
    String leader = ranking.order().get(0);
    List<List<Cell>> rows = new ArrayList<>();
    for (String label : contenders()) {
      List<Cell> row = new ArrayList<>(row(names(label), aspect -> figure(aspect, speed, label)));
      row.add(
          3,
          label.equals(leader) ? Cell.EMPTY : gap(ranking.duel(label, leader)).marked(List.of()));
      rows.add(row);
    }
    List<Column> columns = new ArrayList<>(table("", List.of("rank", "contender"), rows).columns());
    columns.add(3, Column.words("against " + leader));
    String caption =
        slowest(speed)
            .filter(tail -> speed.contest().figures().size() > 1)
            .map(tail -> "The latency is that of " + requireNonNull(tail.figure()).name() + ".")
            .orElse("");
    return new Table("", caption, columns, rows);
  }

  private Table byScenario(Duel duel, int room) {
    List<Duel.Round> shown = mostTelling(duel, room);
    List<List<Cell>> rows = new ArrayList<>();
    for (Duel.Round round : duel.rounds().stream().filter(shown::contains).toList()) {
      Aspect.Subject speed = round.subject();
      rows.add(
          row(
              List.of(Cell.of(speed.title())),
              aspect ->
                  gap(
                      Duel.of(
                          subject(aspect, speed).stream(), aspect, duel.first(), duel.second()))));
    }
    rows.add(
        row(List.of(Cell.of("overall")), aspect -> overall(aspect, duel.first(), duel.second())));
    int all = duel.rounds().size();
    String caption =
        duel.first()
            + " against "
            + duel.second()
            + (all > room
                ? ": the widest gaps, and the geometric mean of all " + all + "."
                : ". Overall is the geometric mean.");
    return table(caption, List.of("scenario"), rows);
  }

  /** Each side's widest leads take turns, so that the winner's do not crowd the other's out. */
  private static List<Duel.Round> mostTelling(Duel duel, int room) {
    Map<Duel.Round, Integer> places = new LinkedHashMap<>();
    for (Gap.Kind kind : Gap.Kind.values()) {
      int place = kind == Gap.Kind.BETTER || kind == Gap.Kind.WORSE ? 0 : duel.rounds().size();
      for (Duel.Round round : duel.that(kind)) {
        places.put(round, place++);
      }
    }
    return places.keySet().stream().sorted(Comparator.comparing(places::get)).limit(room).toList();
  }

  private Table byRank() {
    String leader = ranking.order().get(0);
    List<List<Cell>> rows = new ArrayList<>();
    for (String label : contenders()) {
      boolean compared = !label.equals(leader) && ranking.order().contains(label);
      Cell blank = Cell.of(label.equals(leader) ? "1×" : "");
      rows.add(row(names(label), aspect -> compared ? overall(aspect, label, leader) : blank));
    }
    String caption = "Each against " + leader + ", as the geometric mean of the scenarios.";
    return table(caption, List.of("rank", "contender"), rows);
  }

  private List<String> contenders() {
    return Stream.concat(ranking.order().stream(), run.contenders().stream()).distinct().toList();
  }

  private List<Cell> names(String label) {
    return List.of(Cell.of(ranking.rank(label)), Cell.of(label));
  }

  /** Across scenarios the other figures have only their ratios, which searches do not give. */
  private Stream<Aspect> aspects() {
    return run.limits().isPresent() && speeds.size() > 1 && ranking.order().size() > 1
        ? Stream.of(Aspect.THROUGHPUT)
        : ASPECTS.stream();
  }

  private List<Cell> row(List<Cell> names, Function<Aspect, Cell> cell) {
    return Stream.concat(names.stream(), aspects().map(cell)).toList();
  }

  private Table table(String caption, List<String> names, List<List<Cell>> rows) {
    Stream<String> headings = Stream.concat(names.stream(), aspects().map(this::heading));
    return new Table("", caption, headings.map(Column::words).toList(), rows);
  }

  private String heading(Aspect aspect) {
    return aspect == Aspect.THROUGHPUT && run.limits().isPresent()
        ? "highest rate"
        : aspect.label();
  }

  /** Returns the figure of an aspect that goes with a phase's throughput. */
  private static Optional<Aspect.Subject> subject(Aspect aspect, Aspect.Subject speed) {
    return switch (aspect) {
      case THROUGHPUT -> Optional.of(speed);
      case P99 -> slowest(speed);
      default -> aspect.in(speed.contest()).stream().findFirst();
    };
  }

  /** The tail of a mix is that of its slowest operation. */
  private static Optional<Aspect.Subject> slowest(Aspect.Subject speed) {
    Contest contest = speed.contest();
    return Aspect.P99.in(contest).stream()
        .filter(
            each ->
                requireNonNull(each.figure())
                    .phase()
                    .equals(requireNonNull(speed.figure()).phase()))
        .max(
            Comparator.comparingDouble(
                each ->
                    contest.sides().stream()
                        .mapToDouble(side -> side.typical(each.measure()).orElse(0.0))
                        .sum()));
  }

  private Cell figure(Aspect aspect, Aspect.Subject speed, String contender) {
    Side side = speed.contest().side(contender).orElseThrow();
    return subject(aspect, speed)
        .map(each -> marked(Cell.of(each.show(side)), aspect, List.of(each), List.of(contender)))
        .orElse(Cell.of(Formats.UNKNOWN));
  }

  private Cell overall(Aspect aspect, String first, String second) {
    return gap(Duel.of(run.contests(), aspect, first, second));
  }

  private Cell gap(Duel duel) {
    Cell cell =
        duel.overall()
            .map(
                gap ->
                    new Cell(
                        gap.kind() == Gap.Kind.SAME ? SAME : gap.words(),
                        gap.speed() ? gap.interval() : "",
                        tone(gap),
                        List.of()))
            .orElse(Cell.of(Formats.UNKNOWN));
    List<Aspect.Subject> subjects = duel.rounds().stream().map(Duel.Round::subject).toList();
    return marked(cell, duel.aspect(), subjects, List.of(duel.first(), duel.second()));
  }

  /** A warning about all of a row's figures stands once, beside the throughput. */
  private Cell marked(Cell cell, Aspect aspect, List<Aspect.Subject> subjects, List<String> who) {
    return aspect == Aspect.THROUGHPUT || aspect.topic() != Warning.Topic.ALL
        ? cell.marked(marks.apply(subjects, who))
        : cell;
  }

  private static Cell.Tone tone(Gap gap) {
    return switch (gap.kind()) {
      case BETTER -> Cell.Tone.BETTER;
      case WORSE -> Cell.Tone.WORSE;
      default -> Cell.Tone.PLAIN;
    };
  }
}
