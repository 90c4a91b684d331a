package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the HTML report shows of one contender's search. */
record SearchSection(
    String contender, String facts, List<Chart> charts, Table options, Table steps) {
  /** Returns those of a run; none unless it confirms a search. */
  static List<SearchSection> of(Run run) {
    return Stream.ofNullable(run.results().run().tuning())
        .flatMap(
            tuning ->
                tuning.searches().stream().map(search -> of(search, Goal.parse(tuning.goal()))))
        .toList();
  }

  private static SearchSection of(Tuning.Search search, Goal goal) {
    List<Tuning.Step> steps = search.steps();
    String facts =
        "%s of %s in %d s; %d dropped."
            .formatted(
                Formats.count(steps.size(), "trial"),
                Formats.count(
                    steps.stream().map(Tuning.Step::changes).distinct().count(), "candidate"),
                Math.round(search.seconds()),
                steps.stream().filter(step -> step.dropped() != null).count());
    return new SearchSection(
        search.contender(),
        facts,
        List.of(chart(search, goal)),
        options(search),
        steps(steps, goal));
  }

  private record Dot(int trial, double value, String kind, List<String> lines) {}

  private static Chart chart(Tuning.Search search, Goal goal) {
    List<Dot> dots = new ArrayList<>();
    int number = 0;
    for (Tuning.Step step : search.steps()) {
      number++;
      Double figure = step.figure();
      List<String> lines = new ArrayList<>(List.of("#" + number + " " + figure(step, goal)));
      step.changes().forEach((name, value) -> lines.add(name + "=" + value));
      String kind =
          step.changes().isEmpty()
              ? "defaults"
              : step.dropped() != null
                  ? "dropped"
                  : step.changes().equals(search.changes()) ? "best" : "other";
      dots.add(new Dot(number, figure == null ? 0 : figure, kind, lines));
    }
    String unit =
        switch (goal) {
          case THROUGHPUT -> "rate";
          case P99 -> "nanos";
          case SIZE -> "bytes";
          case WRITE_AMPLIFICATION -> "factor";
        };
    return Chart.of(
        "The " + goal.label() + " of each trial",
        "Squares are the defaults, diamonds the search's best and triangles dropped candidates. Single trials are noisy, and the best of many is partly luck.",
        Map.of(
            "kind",
            "search",
            "unit",
            unit,
            "contender",
            Objects.requireNonNullElse(search.winner(), search.contender()),
            "dots",
            dots));
  }

  private static Table options(Tuning.Search search) {
    return table(
        List.of("option", "default", "best", "values searched"),
        search.options().stream()
            .map(
                option ->
                    Stream.of(
                        option.name(),
                        option.initial(),
                        Objects.requireNonNullElse(option.best(), "the default"),
                        String.join(", ", option.values()))));
  }

  private static Table steps(List<Tuning.Step> steps, Goal goal) {
    return table(
        List.of("trial", goal.label(), "memory", "settings", "dropped"),
        IntStream.range(0, steps.size())
            .mapToObj(
                index -> {
                  Tuning.Step step = steps.get(index);
                  Long memory = step.memoryBytes();
                  return Stream.of(
                      Integer.toString(index + 1),
                      figure(step, goal),
                      memory == null ? "" : Formats.bytes(memory.doubleValue()),
                      Tuning.words(step.changes()),
                      Objects.requireNonNullElse(step.dropped(), ""));
                }));
  }

  private static String figure(Tuning.Step step, Goal goal) {
    Double figure = step.figure();
    return figure == null ? Formats.UNKNOWN : goal.format(figure);
  }

  private static Table table(List<String> headings, Stream<Stream<String>> rows) {
    return new Table(
        "",
        "",
        headings.stream().map(Table.Column::words).toList(),
        rows.map(row -> row.map(Cell::of).toList()).toList());
  }
}
