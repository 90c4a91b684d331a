package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Verdict;
import dev.kvbench.internal.report.stats.Estimate;
import java.util.Optional;

/**
 * One cell of a table, in any format.
 *
 * @param text the figure or name
 * @param aside what follows it without moving its digits out of line: an interval, a verdict, marks
 * @param tone whether the aside is good or bad news for the contender
 */
public record Cell(String text, String aside, Tone tone) {
  static final Cell EMPTY = of("");

  /** Colour only ever repeats what the words say. */
  public enum Tone {
    PLAIN,
    BETTER,
    WORSE;

    static Tone of(Estimate estimate, Measure measure) {
      int gain = measure.isSpeed() ? estimate.direction() : -estimate.direction();
      return gain > 0 ? BETTER : gain < 0 ? WORSE : PLAIN;
    }
  }

  /** Returns a cell of text alone. */
  public static Cell of(String text) {
    return new Cell(text, "", Tone.PLAIN);
  }

  /** Returns a ratio with its interval and verdict. */
  public static Cell ratio(Estimate estimate, Measure measure) {
    Optional<Verdict> verdict =
        measure.isSpeed() ? Verdict.onSpeed(estimate) : Verdict.onMetric(estimate);
    return new Cell(
        Formats.ratio(estimate),
        verdict.map(each -> Formats.interval(estimate) + " " + each).orElse(""),
        Tone.of(estimate, measure));
  }

  Cell marked(String marks) {
    return new Cell(text, (aside + " " + marks).strip(), tone);
  }

  /** Returns the text and the aside. */
  public String whole() {
    return (text + " " + aside).strip();
  }
}
