package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shows how far the run of a fitted suite is from the replay of its trace. */
public final class FitText {
  private static final double TOLERANCE = 0.2;

  /** Contenders do equal work, so this gives the ratio of all phases and operations together. */
  private static final Measure SPEED =
      trial -> Optional.ofNullable(trial.seconds()).map(seconds -> 1 / seconds);

  private final Contest replay;
  private final Contest suite;
  private final List<List<Cell>> rows = new ArrayList<>();

  private FitText(Contest replay, Contest suite) {
    this.replay = replay;
    this.suite = suite;
  }

  /** Compares two runs of one scenario each, with the same contenders. */
  public static String of(Results replay, Results suite) {
    Run run = Run.of(replay);
    return new FitText(run.contests().get(0), Run.of(suite).contests().get(0)).write(run);
  }

  private String write(Run run) {
    List<String> verdicts = new ArrayList<>();
    for (String contender : run.challengers()) {
      verdicts.add(ratio(contender, contender + " / " + run.baseline()));
    }
    for (String contender : run.contenders()) {
      List<Optional<Double>> hits =
          both(contender, (contest, side) -> side.typical(FitText::hitShare));
      row(
          "cache hits, " + contender,
          hits,
          Formats::percent,
          (real, fitted) -> "%+d points".formatted(Math.round(100 * (fitted - real))));
    }
    for (String contender : run.contenders()) {
      amplification(contender);
    }
    Text text = new Text();
    text.table(
        new Table(
            "Fit",
            "the suite against the replay, with 95% intervals",
            List.of(
                Table.Column.words(""),
                Table.Column.figures("replay"),
                Table.Column.figures("suite"),
                Table.Column.figures("apart")),
            rows));
    text.gap();
    verdicts.forEach(verdict -> text.paragraph("", verdict));
    return text.toString();
  }

  private String ratio(String contender, String name) {
    List<Optional<Estimate>> ratios =
        both(contender, (contest, side) -> contest.ratio(side, SPEED));
    Optional<Estimate> real = ratios.get(0);
    Optional<Estimate> fitted = ratios.get(1);
    if (real.isEmpty() || fitted.isEmpty()) {
      return "There is no ratio " + name + ", since a run has no figures for one of them.";
    }
    double apart = fitted.get().ratio() / real.get().ratio() - 1;
    rows.add(
        List.of(
            Cell.of("throughput, " + name),
            cell(real.get()),
            cell(fitted.get()),
            Cell.of(percent(apart))));
    boolean sure =
        real.get().hasInterval()
            && fitted.get().hasInterval()
            && (Math.abs(apart) <= TOLERANCE
                ? fitted.get().high() / real.get().low() <= 1 + TOLERANCE
                    && fitted.get().low() / real.get().high() >= 1 - TOLERANCE
                : fitted.get().low() / real.get().high() > 1 + TOLERANCE
                    || fitted.get().high() / real.get().low() < 1 - TOLERANCE);
    return "The suite's ratio %s is %s %s of the replay's.%s"
        .formatted(
            name,
            Math.abs(apart) <= TOLERANCE ? "within" : "not within",
            Formats.percent(TOLERANCE),
            sure ? "" : " Noise could change that; more --repeats make it surer.");
  }

  private void amplification(String contender) {
    Measure measure = Cost.WRITE_AMPLIFICATION;
    boolean bound =
        both(contender, (contest, side) -> Optional.of(side.hasBound(measure)))
            .contains(Optional.of(true));
    row(
        "write amplification, " + contender + (bound ? " (at most)" : ""),
        both(contender, (contest, side) -> side.typical(measure)),
        value -> String.format(Locale.ROOT, "%.2f", value),
        (real, fitted) -> bound || real == 0 ? Formats.UNKNOWN : percent(fitted / real - 1));
  }

  private void row(
      String name,
      List<Optional<Double>> figures,
      Function<Double, String> format,
      BiFunction<Double, Double, String> distance) {
    Optional<Double> real = figures.get(0);
    Optional<Double> fitted = figures.get(1);
    rows.add(
        Stream.of(
                Optional.of(name),
                real.map(format),
                fitted.map(format),
                real.flatMap(first -> fitted.map(second -> distance.apply(first, second))))
            .map(text -> Cell.of(text.orElse(Formats.UNKNOWN)))
            .toList());
  }

  private <T> List<Optional<T>> both(
      String contender, BiFunction<Contest, Side, Optional<T>> figure) {
    return Stream.of(replay, suite)
        .map(contest -> contest.side(contender).flatMap(side -> figure.apply(contest, side)))
        .toList();
  }

  private static Optional<Double> hitShare(Trial trial) {
    long hits = trial.statistics().getOrDefault("cacheHits", 0L);
    long lookups = hits + trial.statistics().getOrDefault("cacheMisses", 0L);
    return lookups == 0 ? Optional.empty() : Optional.of((double) hits / (double) lookups);
  }

  private static Cell cell(Estimate ratio) {
    return Cell.of(Formats.ratio(ratio)).beside(Formats.interval(ratio));
  }

  private static String percent(double change) {
    return (change < 0 ? "-" : "+") + Formats.percent(Math.abs(change));
  }
}
