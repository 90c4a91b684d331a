package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.warning.Warning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Says each warning once. One that holds everywhere is stated as such; any other stands by its
 * number beside the figures that it touches.
 */
final class Footnotes {
  private final List<Note> notes = new ArrayList<>();
  private final Map<String, List<Mark>> marks = new HashMap<>();

  /**
   * Warnings with the same text.
   *
   * @param general whether it holds in every scenario, so that its number is not shown
   */
  record Note(int number, boolean general, List<Warning> group) {
    Warning first() {
      return group.get(0);
    }

    String text() {
      return named(
          distinct(group, Warning::explanation) == 1 ? first().explanation() : first().text());
    }

    /** Returns the finding without what follows from it. */
    String gist() {
      return named(first().text().split(", so |, which |; ", -1)[0]);
    }

    private String named(String text) {
      String contender = first().contender();
      return distinct(group, Warning::contender) == 1
              && contender != null
              && !text.startsWith(contender + " ")
          ? contender + ": " + text
          : text;
    }
  }

  /** A numbered warning in one place. */
  record Mark(int number, Warning warning) {}

  Footnotes(Run run, List<Warning> warnings) {
    long scenarios = run.contests().stream().filter(each -> !each.figures().isEmpty()).count();
    Map<Boolean, List<List<Warning>>> byReach =
        warnings.stream()
            .collect(Collectors.groupingBy(Warning::text, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .sorted(Comparator.comparing(group -> group.get(0).topic()))
            .collect(Collectors.partitioningBy(group -> isGeneral(group, scenarios)));
    for (List<Warning> group : byReach.getOrDefault(false, List.of())) {
      notes.add(new Note(notes.size() + 1, false, group));
      for (Warning warning : group) {
        marks
            .computeIfAbsent(String.valueOf(warning.scenario()), name -> new ArrayList<>())
            .add(new Mark(notes.size(), warning));
      }
    }
    byReach
        .getOrDefault(true, List.of())
        .forEach(group -> notes.add(new Note(notes.size() + 1, true, group)));
  }

  private static boolean isGeneral(List<Warning> group, long scenarios) {
    Warning first = group.get(0);
    return first.scenario() == null
        || ((first.topic() == Warning.Topic.ALL || first.topic() == Warning.Topic.LATENCY)
            && group.stream().allMatch(each -> each.phase() == null && each.operation() == null)
            && distinct(group, Warning::contender) == 1
            && distinct(group, Warning::scenario) == scenarios);
  }

  private static long distinct(List<Warning> group, Function<Warning, @Nullable String> part) {
    return group.stream().map(part).distinct().count();
  }

  /** Returns all notes in the order of their numbers, from 1. */
  List<Note> all() {
    return notes;
  }

  Note note(int number) {
    return notes.get(number - 1);
  }

  /** Returns the notes that hold everywhere, or the others. */
  List<Note> that(boolean general) {
    return notes.stream().filter(note -> note.general == general).toList();
  }

  /** Returns the warnings of one scenario that do not hold everywhere. */
  List<Mark> in(Contest contest) {
    return marks.getOrDefault(contest.name(), List.of());
  }

  /** Returns the numbers for one contender's figure, or with null for all contenders'. */
  List<Integer> marks(
      Warning.Topic topic, Contest contest, @Nullable Figure figure, @Nullable String contender) {
    return select(List.of(topic), contest, figure, each -> Objects.equals(each, contender));
  }

  /** Returns the numbers for any of some contenders. Without a figure, for the whole scenario. */
  List<Integer> touching(
      List<Warning.Topic> topics,
      Contest contest,
      @Nullable Figure figure,
      List<String> contenders) {
    return select(topics, contest, figure, each -> each == null || contenders.contains(each));
  }

  /** Returns the numbers for a chart of all contenders' figure in some scenarios. */
  List<Integer> forChart(Warning.Topic topic, List<Contest> contests, Figure figure) {
    List<Warning.Topic> topics = List.of(Warning.Topic.ALL, topic);
    return contests.stream()
        .flatMap(each -> select(topics, each, figure, any -> true).stream())
        .distinct()
        .sorted()
        .toList();
  }

  private List<Integer> select(
      List<Warning.Topic> topics,
      Contest contest,
      @Nullable Figure figure,
      Predicate<@Nullable String> contender) {
    return in(contest).stream()
        .filter(mark -> topics.contains(mark.warning.topic()))
        .filter(mark -> contender.test(mark.warning.contender()))
        .filter(mark -> figure == null || covers(mark.warning, figure))
        .map(Mark::number)
        .distinct()
        .toList();
  }

  private static boolean covers(Warning warning, Figure figure) {
    return (warning.phase() == null || figure.phase().equals(warning.phase()))
        && (warning.operation() == null || figure.name().equals(warning.operation()));
  }
}
