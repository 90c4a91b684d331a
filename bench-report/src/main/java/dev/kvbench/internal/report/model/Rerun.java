package dev.kvbench.internal.report.model;

import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.RunDescription;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A run that would decide what another left open.
 *
 * @param arguments those of kvbench, unquoted
 * @param seconds how long it should take, where the results have the times of their rounds
 */
public record Rerun(List<String> scenarios, List<String> arguments, Optional<Double> seconds) {
  private static final List<String> REPLACED =
      List.of(
          "--only",
          "--shard",
          "--repeats",
          "--precision",
          "--max-repeats",
          "--budget",
          "--baseline",
          "--margin");
  private static final int FEWEST_REPEATS = 6;
  private static final int MOST_REPEATS = 1000;

  /** Returns the run for every open throughput, if there is one and the command is known. */
  public static Optional<Rerun> toDecide(Run run) {
    return toDecide(run, run.contests());
  }

  /** Returns the run for one scenario. */
  public static Optional<Rerun> toDecide(Run run, Contest contest) {
    return toDecide(run, List.of(contest));
  }

  /** Returns the run for those of some scenarios that are open. */
  public static Optional<Rerun> toDecide(Run run, List<Contest> contests) {
    List<Contest> open = contests.stream().filter(each -> !open(each).isEmpty()).toList();
    List<String> command = run.results().run().command();
    if (open.isEmpty() || command.isEmpty() || run.results().run().tuning() != null) {
      return Optional.empty();
    }
    double precision =
        open.stream()
            .flatMap(each -> open(each).stream())
            .mapToDouble(each -> precision(each, run.margin()))
            .min()
            .orElseThrow();
    for (String flag : REPLACED) {
      command = RunDescription.without(flag, command);
    }
    List<String> arguments = new ArrayList<>(command);
    arguments.remove("--profile");
    List<String> names = open.stream().map(Contest::name).toList();
    if (run.results().run().scenarios().size() > 1
        || run.results().run().command().stream().anyMatch(each -> each.startsWith("--only"))) {
      arguments.add("--only=" + names.stream().map(Rerun::glob).collect(Collectors.joining(",")));
    }
    if (run.contenders().size() > 2 || run.baseline().equals(run.contenders().get(0))) {
      arguments.add("--baseline=" + run.baseline());
    }
    if (run.margin() != RunDescription.USUAL_MARGIN) {
      arguments.add("--margin=" + Formats.exactPercent(run.margin()));
    }
    arguments.add("--precision=" + Formats.exactPercent(precision));
    arguments.add("--max-repeats=" + MOST_REPEATS);
    double seconds = open.stream().mapToDouble(each -> seconds(each, precision)).sum();
    return Optional.of(
        new Rerun(names, List.copyOf(arguments), Optional.of(seconds).filter(Double::isFinite)));
  }

  /** Returns the command, quoted for a shell. */
  public String command() {
    return Formats.command(arguments);
  }

  private static List<Estimate> open(Contest contest) {
    List<Estimate> open = new ArrayList<>();
    for (Figure figure : contest.onePerPhase(each -> true)) {
      Measure measure = Measure.throughput(figure);
      for (Side side : contest.sides()) {
        contest
            .ratio(side, measure)
            .filter(
                each ->
                    Verdict.isOpen(each, contest.margin())
                        && contest.withheld(side, measure).isEmpty())
            .ifPresent(open::add);
      }
    }
    return open;
  }

  /**
   * An interval that reaches half the margin cannot stay open: if it spans 1, it is within the
   * margin. A ratio that is far from 1 needs less.
   */
  private static double precision(Estimate estimate, double margin) {
    double reach = Math.expm1(Math.max(Math.log1p(margin), Math.abs(estimate.logRatio())) / 2);
    return BigDecimal.valueOf(Math.max(0.0001, Math.min(0.5, reach)))
        .round(new MathContext(2, RoundingMode.DOWN))
        .doubleValue();
  }

  private static double seconds(Contest contest, double precision) {
    double repeats = FEWEST_REPEATS;
    for (Estimate each : open(contest)) {
      double errors = 2 * each.standardError() / Math.log1p(precision);
      repeats =
          Math.max(repeats, each.hasInterval() ? each.repeats() * errors * errors + 3 : Double.NaN);
    }
    return Math.min(repeats, MOST_REPEATS)
        * Round.lengths(contest.sides().stream().flatMap(side -> side.trials().stream()).toList())
            .average()
            .orElse(Double.NaN);
  }

  /**
   * {@code --only} splits at commas and strips each part, and a question mark stands for any
   * character.
   */
  private static String glob(String scenario) {
    return scenario.replaceAll("[,\"]|^\\s|\\s$", "?");
  }
}
