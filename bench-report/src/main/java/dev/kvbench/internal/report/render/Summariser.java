package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Rerun;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.summary.Aspect;
import dev.kvbench.internal.report.summary.Drawback;
import dev.kvbench.internal.report.summary.Duel;
import dev.kvbench.internal.report.summary.Gap;
import dev.kvbench.internal.report.summary.Headline;
import dev.kvbench.internal.report.summary.Ranking;
import dev.kvbench.internal.report.summary.Tradeoffs;
import dev.kvbench.internal.report.summary.Why;
import dev.kvbench.internal.report.summary.WorkloadSentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a run's {@link Summary} together, as long or as short as there is room for. */
final class Summariser {
  private static final int MOST_MARKS = 2;

  private static final int LONGEST_COMMAND = 198;

  private static final int NAME_PER_ROOM = 5;

  /** With no more room than this, wins are only counted and gains are left to the table. */
  private static final int TIGHT = 3;

  private final Run run;
  private final Footnotes footnotes;
  private final Ranking ranking;
  private final List<Drawback> drawbacks;
  private final @Nullable Tradeoffs tradeoffs;
  private final SummaryTable tables;

  /** The run with the baseline against which something is left to decide. */
  private final Run open;

  Summariser(Run run, Footnotes footnotes) {
    this.run = run;
    this.footnotes = footnotes;
    ranking = new Ranking(run);
    drawbacks = Drawback.of(run);
    List<String> order = ranking.order();
    tradeoffs =
        order.size() < 2 || run.limits().isPresent()
            ? null
            : new Tradeoffs(run, order.get(0), order.get(1));
    Run led = order.isEmpty() ? run : run.against(order.get(0));
    tables = new SummaryTable(led, ranking, this::marks);
    // Of several, it is the first place that most needs deciding, whoever the baseline is.
    open =
        (order.size() > 2 && Rerun.toDecide(led).isPresent()) || !order.contains(run.baseline())
            ? led
            : run;
  }

  /** Returns the summary with at most {@code room} scenarios in a table or names in a list. */
  Summary within(int room) {
    return TuningSummary.of(run, usual(room));
  }

  private Summary usual(int room) {
    List<String> order = ranking.order();
    List<Summary.Point> points = new ArrayList<>();
    for (Drawback each : drawbacks) {
      String text = Formats.list(each.contenders(), 3) + ": " + each.text();
      points.add(new Summary.Point("Beware", text, List.of(), true, false));
    }
    if (!run.missing().isEmpty()) {
      String text = "the run ended before " + Formats.list(run.missing(), room);
      points.add(new Summary.Point("Missing", text, List.of(), false, false));
    }
    if (order.size() > 2) {
      wins(room).ifPresent(points::add);
    }
    if (tradeoffs != null) {
      tradeoff(
              "Costs",
              tradeoffs.costs(room * NAME_PER_ROOM),
              tradeoffs.widest(Gap.Kind.WORSE),
              true)
          .ifPresent(points::add);
      tradeoff(
              "Gains",
              tradeoffs.gains(room * NAME_PER_ROOM),
              tradeoffs.widest(Gap.Kind.BETTER),
              false)
          .filter(each -> room > TIGHT)
          .ifPresent(points::add);
    }
    if (order.size() > 1 && room > TIGHT) {
      Why.of(ranking.duel(order.get(0), order.get(1)))
          .ifPresent(text -> points.add(new Summary.Point("Why", text, List.of(), false, false)));
    }
    if (!run.contests().isEmpty()) {
      points.add(
          new Summary.Point("Workload", WorkloadSentence.of(run, room), List.of(), false, false));
    }
    Table table = tables.within(room);
    List<Integer> marks =
        order.size() < 2
            ? List.of()
            : marks(
                ranking.duel(order.get(0), order.get(1)).rounds().stream()
                    .map(Duel.Round::subject)
                    .toList(),
                order.subList(0, 2));
    Stream<Integer> used =
        Stream.of(
                marks.stream(),
                points.stream().flatMap(point -> point.marks().stream()),
                table.rows().stream().flatMap(List::stream).flatMap(cell -> cell.marks().stream()))
            .flatMap(each -> each);
    Optional<Rerun> whole = Rerun.toDecide(open).filter(each -> order.size() > 1);
    Optional<Rerun> rerun = whole.map(each -> shortened(each, room));
    return new Summary(
        Headline.of(run, ranking, drawbacks),
        marks,
        points,
        table,
        caveats(used.collect(Collectors.toSet())),
        rerun.map(each -> note(each, whole.orElseThrow())).orElse(""),
        rerun.map(Rerun::command).orElse(""));
  }

  private Optional<Summary.Point> wins(int room) {
    if (run.contests().stream().mapToInt(each -> each.phases().size()).sum() < 2) {
      return Optional.empty();
    }
    return ranking.order().stream()
        .filter(label -> !ranking.wins(label).isEmpty())
        .map(label -> label + " in " + won(ranking.wins(label), room))
        .reduce((one, other) -> one + "; " + other)
        .map(text -> new Summary.Point("Fastest", text, List.of(), false, false));
  }

  private static String won(List<Duel.Round> wins, int room) {
    List<String> named =
        wins.stream()
            .map(each -> each.subject().title() + " " + Formats.ratio(each.gap().ratio()))
            .toList();
    return room > TIGHT ? Formats.list(named, room / 2) : Formats.count(wins.size(), "scenario");
  }

  private Optional<Summary.Point> tradeoff(
      String label, Optional<String> text, List<Duel.Round> widest, boolean vital) {
    List<Aspect.Subject> subjects = widest.stream().map(Duel.Round::subject).toList();
    List<Integer> marks = marks(subjects, ranking.order().subList(0, 2));
    return text.map(each -> new Summary.Point(label, each, marks, false, vital));
  }

  /** Returns the warnings that touch most of some figures. A loss of data is told in full. */
  private List<Integer> marks(List<Aspect.Subject> subjects, List<String> contenders) {
    Map<Integer, Long> counts =
        subjects.stream()
            .flatMap(
                each ->
                    footnotes
                        .touching(
                            List.of(each.aspect().topic()),
                            each.contest(),
                            each.figure(),
                            contenders)
                        .stream())
            .filter(number -> !Drawback.isLoss(footnotes.note(number).first().text()))
            .collect(Collectors.groupingBy(number -> number, TreeMap::new, Collectors.counting()));
    return counts.keySet().stream()
        .sorted(Comparator.comparing(counts::get).reversed())
        .limit(MOST_MARKS)
        .sorted()
        .toList();
  }

  /** What touches all contenders everywhere comes first, and what one engine lacks comes last. */
  private List<Summary.Caveat> caveats(Set<Integer> used) {
    return footnotes.all().stream()
        .filter(
            note ->
                note.general()
                    ? !Drawback.isLoss(note.first().text())
                    : used.contains(note.number()))
        .sorted(
            Comparator.comparingInt(
                note -> !note.general() ? 1 : note.first().contender() == null ? 0 : 2))
        .map(note -> new Summary.Caveat(note.general() ? 0 : note.number(), note.gist()))
        .toList();
  }

  /** A command cannot be cut off, so where it names too many scenarios it decides fewer. */
  private Rerun shortened(Rerun whole, int room) {
    if (room >= Summary.ROOMY || whole.command().length() <= LONGEST_COMMAND) {
      return whole;
    }
    List<Contest> first =
        whole.scenarios().stream()
            .limit(room)
            .flatMap(name -> open.contest(name).stream())
            .toList();
    return Rerun.toDecide(open, first).orElse(whole);
  }

  private static String note(Rerun rerun, Rerun whole) {
    int count = rerun.scenarios().size();
    int all = whole.scenarios().size();
    return "This should decide "
        + (count < all ? count + " of the " : "")
        + (all == 1 ? rerun.scenarios().get(0) : all + " open scenarios")
        + rerun.seconds().map(seconds -> " in about " + Formats.roughly(seconds)).orElse("")
        + (count < all ? "; report.md has the command for all:" : ":");
  }
}
