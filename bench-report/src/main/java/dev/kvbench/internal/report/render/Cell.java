package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.model.Verdict;
import dev.kvbench.internal.report.stats.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One cell of a table, in any format.
 *
 * @param text the figure or name
 * @param aside what follows it without moving its digits out of line: an interval, a verdict
 * @param tone whether the aside is good or bad news for the contender
 * @param marks the numbers of the warnings that touch it
 */
public record Cell(String text, String aside, Tone tone, List<Integer> marks) {
  static final Cell EMPTY = of("");

  /** Colour only ever repeats what the words say. */
  public enum Tone {
    PLAIN,
    BETTER,
    WORSE;

    static Tone of(Estimate estimate, Measure measure, double margin) {
      int gain = measure.isSpeed() ? estimate.direction() : -estimate.direction();
      return gain == 0 || estimate.within(margin) ? PLAIN : gain > 0 ? BETTER : WORSE;
    }
  }

  /** Returns a cell of text alone. */
  public static Cell of(String text) {
    return new Cell(text, "", Tone.PLAIN, List.of());
  }

  private static Cell ratio(Estimate estimate, Measure measure, double margin) {
    return new Cell(
        Formats.ratio(estimate),
        Verdict.words(estimate, measure, margin)
            .map(words -> Formats.interval(estimate) + " " + words)
            .orElse(""),
        Tone.of(estimate, measure, margin),
        List.of());
  }

  /** Returns one side's ratio to another, with the reason where it has no verdict. */
  static Optional<Cell> ratio(Contest contest, Side side, Side under, Measure measure) {
    Optional<Cell> cell =
        contest.ratio(side, under, measure).map(each -> ratio(each, measure, contest.margin()));
    if (side.equals(under)
        || side.values(measure).length == 0
        || under.values(measure).length == 0) {
      return cell;
    }
    return contest
        .withheld(side, under, measure)
        .map(reason -> cell.orElse(EMPTY).beside("no verdict: " + reason))
        .or(() -> cell);
  }

  /** Writes the numbers of warnings, such as {@code (1,3)}. */
  static String marks(List<Integer> numbers) {
    return numbers.isEmpty()
        ? ""
        : numbers.stream().map(String::valueOf).collect(Collectors.joining(",", "(", ")"));
  }

  /** Returns this cell with another aside. */
  public Cell beside(String words) {
    return new Cell(text, words, tone, marks);
  }

  Cell marked(List<Integer> numbers) {
    return new Cell(text, aside, tone, numbers);
  }

  /** Returns the aside with the marks. */
  String rest() {
    return (aside + " " + marks(marks)).strip();
  }

  /** Returns all that it says. */
  String whole() {
    return (text + " " + rest()).strip();
  }
}
