package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Machines;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.warning.Warnings;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.RunDescription;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every report says about a run, whatever its format. */
public final class Digest {
  private final Run run;
  private final Footnotes footnotes;
  private final Latencies latencies;
  private final Summariser summariser;
  private final Flames flames;

  /** Works out the warnings, the merged latencies and who wins where. */
  public Digest(Run run) {
    this.run = run;
    footnotes = new Footnotes(run, Warnings.of(run));
    latencies = new Latencies(run);
    summariser = new Summariser(run, footnotes);
    flames = new Flames(run);
  }

  Run run() {
    return run;
  }

  Footnotes footnotes() {
    return footnotes;
  }

  Latencies latencies() {
    return latencies;
  }

  Summariser summariser() {
    return summariser;
  }

  Flames flames() {
    return flames;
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
    run.results().trials().stream()
        .map(trial -> trial.parameters().values().get(Side.IMPORTED_FROM))
        .filter(Objects::nonNull)
        .distinct()
        .forEach(tool -> parts.add("imported from " + tool + " and unchecked"));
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
    return Optional.of(Formats.command(arguments));
  }

  /** Returns the checksums that scans were asked for, which a study may have published. */
  List<String> checksums() {
    List<String> lines = new ArrayList<>();
    for (Contest contest : run.contests()) {
      for (Figure figure : contest.figures()) {
        Map<Long, Set<String>> contenders = new LinkedHashMap<>();
        contest.sides().stream()
            .flatMap(side -> side.measured().stream())
            .forEach(
                trial ->
                    figure
                        .in(trial)
                        .map(OperationResult::checksum)
                        .ifPresent(
                            sum ->
                                contenders
                                    .computeIfAbsent(sum, each -> new LinkedHashSet<>())
                                    .add(trial.contender())));
        contenders.forEach(
            (sum, labels) ->
                lines.add(contest.title(figure) + ": " + sum + " on " + String.join(", ", labels)));
      }
    }
    return lines;
  }

  /** Returns the tables of ratios and transactions that have rows. */
  List<Table> mainTables() {
    return Stream.concat(
            withRows(TuningTables.of(run)).stream(),
            withRows(
                ThroughputTable.of(run, footnotes),
                new LoadSection(run).table(),
                OptionSweepTable.of(run),
                TransactionTable.of(run),
                MemoryTable.of(run),
                ObjectStoreTable.of(run),
                PublishedTable.of(run))
                .stream())
        .toList();
  }

  /** Returns the tables of latency, resources and time that have rows. */
  List<Table> detailTables() {
    return withRows(
        DetailTables.latency(run, footnotes, latencies),
        DetailTables.resources(run, footnotes),
        TimeTable.of(run),
        ProfileTable.of(run));
  }

  private static List<Table> withRows(Table... tables) {
    return Stream.of(tables).filter(table -> !table.rows().isEmpty()).toList();
  }
}
