package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Machines;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.warning.Warning;
import dev.kvbench.internal.report.warning.Warnings;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every report says about a run, whatever its format. */
public final class Digest {
  private static final int MOST_NAMED = 6;

  private final Run run;
  private final List<Warning> warnings;
  private final Footnotes footnotes;
  private final Latencies latencies;
  private final List<Standing> standings;

  /** Works out the warnings, the merged latencies and who wins where. */
  public Digest(Run run) {
    this.run = run;
    warnings = Warnings.of(run);
    footnotes = new Footnotes(run, warnings);
    latencies = new Latencies(run);
    standings = run.challengers().stream().map(label -> Standing.of(run, label)).toList();
  }

  Run run() {
    return run;
  }

  List<Warning> warnings() {
    return warnings;
  }

  Footnotes footnotes() {
    return footnotes;
  }

  Latencies latencies() {
    return latencies;
  }

  List<Standing> standings() {
    return standings;
  }

  String title() {
    String challengers = String.join(", ", run.challengers());
    return challengers.isEmpty() ? run.baseline() : challengers + " against " + run.baseline();
  }

  /** Returns the contenders, the plan and the machine, a line each. */
  List<String> facts() {
    return Stream.of(
            run.contenders().stream().map(this::contender).collect(Collectors.joining(", ")),
            plan(),
            Machines.describe(run.results().environment()))
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private String contender(String label) {
    String engine = run.engine(label);
    return (engine + " ").startsWith(label + " ") ? engine : label + " = " + engine;
  }

  private String plan() {
    RunDescription plan = run.results().run();
    IntSummaryStatistics repeats =
        run.contests().stream()
            .mapToInt(
                each ->
                    each.sides().stream().mapToInt(side -> side.trials().size()).max().orElse(0))
            .summaryStatistics();
    List<String> parts = new ArrayList<>();
    if (plan.suite() != null) {
      parts.add("suite " + plan.suite());
    }
    if (plan.shard() != null) {
      parts.add("shard " + plan.shard());
    }
    parts.add(Formats.count(run.contests().size(), "scenario"));
    if (repeats.getCount() > 0) {
      parts.add(
          (repeats.getMin() < repeats.getMax() ? repeats.getMin() + " to " : "")
              + Formats.count(repeats.getMax(), "repeat"));
    }
    if (plan.plan() != null) {
      parts.add("seed " + plan.seed());
    }
    return String.join(", ", parts);
  }

  /** Returns the command that repeats the run, quoted for a POSIX shell. */
  Optional<String> command() {
    List<String> arguments = run.results().run().command();
    if (arguments.isEmpty() && run.results().run().plan() == null) {
      return Optional.empty();
    }
    return Optional.of(
        Stream.concat(Stream.of("kvbench"), arguments.stream())
            .map(
                each ->
                    each.matches("[\\w@%+=:,./-]+") ? each : "'" + each.replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" ")));
  }

  /** Returns a line for each cause of trials that did not end ok. */
  List<String> failures() {
    return run.contests().stream()
        .flatMap(contest -> failures(contest).stream().map(line -> contest.name() + ", " + line))
        .toList();
  }

  static List<String> failures(Contest contest) {
    List<String> lines = new ArrayList<>();
    for (Side side : contest.sides()) {
      Map<Status, List<Trial>> byStatus = new EnumMap<>(Status.class);
      side.trials().stream()
          .filter(trial -> trial.status() != Status.OK)
          .forEach(
              trial ->
                  byStatus.computeIfAbsent(trial.status(), status -> new ArrayList<>()).add(trial));
      byStatus.forEach(
          (status, trials) -> {
            Trial first = trials.get(0);
            lines.add(
                side.contender()
                    + ": "
                    + status
                    + (status.isFailure()
                        ? " in "
                            + trials.size()
                            + " of "
                            + Formats.count(side.trials().size(), "repeat")
                        : "")
                    + (first.message() == null ? "" : ": " + first.message())
                    + (first.log() == null || !status.isFailure()
                        ? ""
                        : " (log: " + first.log() + ")"));
          });
    }
    return lines;
  }

  /** Returns the lines that follow a standing's sentence: where it is faster, and where slower. */
  static List<String> highlights(Standing standing) {
    return Stream.of(named("faster", standing.faster()), named("slower", standing.slower()))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<String> named(String verdict, List<Standing.Result> results) {
    if (results.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        results.stream()
                .limit(MOST_NAMED)
                .map(each -> each.title() + " " + each.ratio())
                .collect(Collectors.joining(", ", verdict + ": ", ""))
            + (results.size() > MOST_NAMED
                ? " and " + (results.size() - MOST_NAMED) + " more"
                : ""));
  }

  /** Returns the tables of ratios that have rows. */
  List<Table> mainTables() {
    return withRows(ThroughputTable.of(run, footnotes), PublishedTable.of(run));
  }

  /** Returns the tables of latency and resources that have rows. */
  List<Table> detailTables() {
    return withRows(DetailTables.latency(run, footnotes, latencies), DetailTables.resources(run));
  }

  private static List<Table> withRows(Table... tables) {
    return Stream.of(tables).filter(table -> !table.rows().isEmpty()).toList();
  }
}
