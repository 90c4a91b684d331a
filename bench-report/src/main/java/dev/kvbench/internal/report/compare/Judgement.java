package dev.kvbench.internal.report.compare;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.render.Text;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.report.stats.Holm;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a gate found, and why. */
public final class Judgement {
  /** A figure that looks this much worse than its limit must not pass just for want of repeats. */
  private static final double GLARING = 0.5;

  private static final int MOST_NAMED = 8;

  /** How a gate can end. */
  public enum Outcome {
    PASSED,
    /** A figure is shown to be past its limit. */
    REGRESSED,
    /** None is, but the gate could not see what it was set to guard. */
    UNJUDGED
  }

  private final Gate gate;
  private final List<Change> changes;
  private final List<Change> testable;
  private final List<Change> regressions;
  private final List<String> missing;
  private final List<String> blind = new ArrayList<>();

  /**
   * Judges figures.
   *
   * @param missing what has no figures to judge
   * @param whyNone why a limit might have no figure at all
   */
  Judgement(Gate gate, List<Change> all, List<String> missing, String whyNone) {
    this.gate = gate;
    this.missing = missing;
    changes = all.stream().filter(change -> gate.limits().containsKey(change.gated())).toList();
    testable = changes.stream().filter(change -> change.testable().isPresent()).toList();
    double[] adjusted =
        Holm.adjust(testable.stream().mapToDouble(each -> headroom(each).pValueBelow(1)).toArray());
    // The level is one tail of the interval, so a regression's whole interval is past the limit.
    regressions =
        IntStream.range(0, adjusted.length)
            .filter(i -> adjusted[i] < Estimate.TAIL)
            .mapToObj(testable::get)
            .toList();
    gate.limits().keySet().forEach(gated -> noteBlind(gated, whyNone));
    changes.stream()
        .filter(
            each ->
                each.ratio() != null
                    && each.flaw() == null
                    && !regressed(each)
                    && headroom(each).ratio() < GLARING)
        .forEach(
            each ->
                blind.add(
                    each.words() + " is far past the limit, but too few repeats agree to show it"));
    if (gate.failsMissing()) {
      missing.forEach(each -> blind.add("missing: " + each));
      changes.stream()
          .filter(each -> each.ratio() != null && each.flaw() == null && each.testable().isEmpty())
          .forEach(each -> blind.add(each.words() + " has a single repeat"));
    }
  }

  private void noteBlind(Gated gated, String whyNone) {
    if (testable.stream().noneMatch(change -> change.gated() == gated)) {
      String lacks = lacks(changes.stream().filter(change -> change.gated() == gated));
      blind.add("no " + gated.label() + " could be judged: " + (lacks.isEmpty() ? whyNone : lacks));
    }
  }

  /** Returns how the gate ended. */
  public Outcome outcome() {
    if (!regressions.isEmpty()) {
      return Outcome.REGRESSED;
    }
    return blind.isEmpty() ? Outcome.PASSED : Outcome.UNJUDGED;
  }

  /** Returns whether the gate passed. */
  public boolean passed() {
    return outcome() == Outcome.PASSED;
  }

  boolean regressed(Change change) {
    return regressions.contains(change);
  }

  /** Returns the outcome and its reasons for a terminal; nothing if no gate was set. */
  public String text() {
    Text text = new Text();
    String family =
        " of " + Formats.count(testable.size(), "comparison") + ", with Holm's correction.";
    if (!regressions.isEmpty()) {
      list(
          text,
          "Regression: the gate fails in " + regressions.size() + family,
          regressions.stream()
              .map(each -> each.words() + ", " + each.gated().beyond(gate.limit(each.gated())))
              .toList());
    }
    list(text, "The gate fails, because it could not judge what it guards:", blind);
    if (passed() && gate.isSet()) {
      text.paragraph(
          "",
          testable.isEmpty()
              ? "The gate passes: nothing is missing."
              : "No regression: the gate passes in all"
                  + family
                  + " It guards against "
                  + limits()
                  + ".");
    }
    list(
        text,
        "Here the interval leaves room for such a loss. More repeats would narrow it:",
        testable.stream()
            .filter(each -> passed() && headroom(each).low() < 1)
            .map(Change::words)
            .toList());
    if (testable.size() < changes.size()) {
      text.paragraph(
          "",
          "Not judged: "
              + Formats.count(changes.size() - testable.size(), "comparison")
              + ", for "
              + lacks(changes.stream().filter(each -> each.testable().isEmpty()))
              + ".");
    }
    if (gate.isSet() && !gate.failsMissing()) {
      list(text, "Missing, which fails the gate only with --fail-missing:", missing);
    }
    return text.toString();
  }

  private Estimate headroom(Change change) {
    return gate.headroom(change.gated(), requireNonNull(change.ratio()));
  }

  private String limits() {
    return gate.limits().entrySet().stream()
        .map(limit -> limit.getKey().label() + " " + limit.getKey().beyond(limit.getValue()))
        .collect(Collectors.joining(" or "));
  }

  private static String lacks(Stream<Change> untestable) {
    return untestable.map(Change::lack).distinct().collect(Collectors.joining(", "));
  }

  private static void list(Text text, String heading, List<String> items) {
    if (!items.isEmpty()) {
      text.paragraph("", heading);
      items.stream().limit(MOST_NAMED).forEach(item -> text.paragraph("  - ", item));
      if (items.size() > MOST_NAMED) {
        text.paragraph("  - ", "and " + (items.size() - MOST_NAMED) + " more");
      }
    }
  }
}
