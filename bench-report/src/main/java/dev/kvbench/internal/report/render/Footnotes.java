package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.warning.Warning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Says each warning once. One that holds everywhere is stated as such; any other gets a number,
 * which stands beside the figures that it touches.
 */
final class Footnotes {
  private final List<String> general = new ArrayList<>();
  private final List<String> numbered = new ArrayList<>();
  private final Map<String, List<Mark>> marks = new HashMap<>();

  private int besideThroughput;

  private record Mark(int number, Warning warning) {}

  Footnotes(Run run, List<Warning> warnings) {
    Map<String, List<Warning>> alike = new LinkedHashMap<>();
    for (Warning warning : warnings) {
      if (warning.scenario() == null) {
        general.add(warning.text());
      } else {
        alike.computeIfAbsent(warning.text(), text -> new ArrayList<>()).add(warning);
      }
    }
    long scenarios = run.contests().stream().filter(each -> !each.figures().isEmpty()).count();
    for (Warning.Topic topic : Warning.Topic.values()) {
      alike.values().stream()
          .filter(group -> group.get(0).topic() == topic)
          .forEach(group -> add(group, scenarios));
    }
  }

  private void add(List<Warning> group, long scenarios) {
    Warning first = group.get(0);
    String text = distinct(group, Warning::explanation) == 1 ? first.explanation() : first.text();
    if (distinct(group, Warning::contender) == 1
        && first.contender() != null
        && !text.startsWith(first.contender() + " ")) {
      text = first.contender() + ": " + text;
    }
    boolean ofAllFigures =
        first.topic() == Warning.Topic.ALL || first.topic() == Warning.Topic.LATENCY;
    if (ofAllFigures
        && group.stream().allMatch(each -> each.phase() == null && each.operation() == null)
        && distinct(group, Warning::contender) == 1
        && distinct(group, Warning::scenario) == scenarios) {
      general.add(text);
      return;
    }
    numbered.add(text);
    besideThroughput +=
        first.topic() == Warning.Topic.ALL || first.topic() == Warning.Topic.SETTLED ? 1 : 0;
    for (Warning warning : group) {
      marks
          .computeIfAbsent(String.valueOf(warning.scenario()), name -> new ArrayList<>())
          .add(new Mark(numbered.size(), warning));
    }
  }

  private static long distinct(List<Warning> group, Function<Warning, @Nullable String> part) {
    return group.stream().map(part).distinct().count();
  }

  /** Returns the warnings that touch every scenario. */
  List<String> general() {
    return general;
  }

  /** Returns the others; the first is number 1. */
  List<String> numbered() {
    return numbered;
  }

  /** Returns the first of the numbered ones: those that the throughput table refers to. */
  List<String> besideThroughput() {
    return numbered.subList(0, besideThroughput);
  }

  /** Returns the warnings behind the numbered ones. */
  List<Warning> particular() {
    return marks.values().stream().flatMap(List::stream).map(Mark::warning).toList();
  }

  /** Returns such as {@code (1,3)} for one contender's figure, or with null for all contenders'. */
  String marks(Warning.Topic topic, Contest contest, Figure figure, @Nullable String contender) {
    String numbers =
        marks.getOrDefault(contest.name(), List.of()).stream()
            .filter(mark -> mark.warning.topic() == topic)
            .filter(mark -> Objects.equals(mark.warning.contender(), contender))
            .filter(
                mark -> mark.warning.phase() == null || figure.phase().equals(mark.warning.phase()))
            .filter(
                mark ->
                    mark.warning.operation() == null
                        || figure.name().equals(mark.warning.operation()))
            .map(mark -> String.valueOf(mark.number))
            .distinct()
            .collect(Collectors.joining(","));
    return numbers.isEmpty() ? "" : "(" + numbers + ")";
  }
}
