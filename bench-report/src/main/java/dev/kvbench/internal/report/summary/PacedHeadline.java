package dev.kvbench.internal.report.summary;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Rules;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.stats.Estimate;
import java.util.Arrays;
import java.util.stream.Stream;

/** What a headline must add where the load was paced, since throughput then says less. */
final class PacedHeadline {
  private PacedHeadline() {}

  /** Returns what goes in front of a comparison of highest rates; empty for other runs. */
  static String limit(Run run) {
    return run.limits().map(limits -> "By the highest rate with " + limits + ": ").orElse("");
  }

  /** Returns a sentence with a contender's highest rate, if that is all that the run searched. */
  static String alone(Run run, String contender) {
    Contest contest = run.contests().get(0);
    if (run.contests().size() > 1 || contest.limit().isEmpty()) {
      return "";
    }
    double[] rates = contest.side(contender).orElseThrow().values(contest.highestRate());
    if (Arrays.stream(rates).min().orElse(0) == 0) {
      return "";
    }
    Estimate rate = Rules.of(run.results().run()).corrected(Estimate.of(rates));
    return " Its highest rate with %s is %s/s%s."
        .formatted(
            contest.limit().orElseThrow().words(),
            Formats.rate(rate.ratio()),
            rate.hasInterval()
                ? " [" + Formats.rate(rate.low()) + ", " + Formats.rate(rate.high()) + "]"
                : "");
  }

  /**
   * Returns a sentence on the latency from the time due, if two contenders have a verdict on it.
   */
  static String latency(Run run, String first, String second) {
    Stream<Aspect.Subject> paced =
        run.contests().stream()
            .filter(contest -> contest.limit().isEmpty())
            .flatMap(contest -> Aspect.P99.in(contest).stream())
            .filter(each -> each.measure() instanceof Measure.Tail tail && tail.fromDue());
    Duel duel = Duel.of(paced, Aspect.P99, first, second);
    return duel.overall()
        .filter(gap -> gap.kind() != Gap.Kind.UNJUDGED)
        .map(
            gap ->
                " From the time due, the p99 latency of %s against %s is %s%s%s %s."
                    .formatted(
                        first,
                        second,
                        gap.kind() == Gap.Kind.SAME ? "the " : "",
                        gap.words(),
                        duel.rounds().size() > 1 ? " overall" : "",
                        gap.interval()))
        .orElse("");
  }
}
