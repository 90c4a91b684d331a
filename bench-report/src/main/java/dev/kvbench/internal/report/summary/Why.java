package dev.kvbench.internal.report.summary;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.model.Spent;
import dev.kvbench.internal.result.PhaseResult;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Says in which part of its time the slower of two contenders differs most, where the gap is
 * widest.
 */
public final class Why {
  /** These add up to the calling threads' time, so one of them holds most of any gap. */
  private static final List<Spent> PARTS = List.of(Spent.CALLERS, Spent.BLOCKED, Spent.QUEUED);

  private static final double CLUE_FACTOR = 2;
  private static final double CLUE_SHARE = 0.25;
  private static final double CLUE_COUNT = 0.05;

  private final Contest contest;
  private final Figure figure;
  private final Side slower;
  private final Side faster;

  private Why(Duel duel, Duel.Round round) {
    contest = round.subject().contest();
    figure = requireNonNull(round.subject().figure());
    boolean leads = round.gap().kind() == Gap.Kind.BETTER;
    slower = contest.side(leads ? duel.second() : duel.first()).orElseThrow();
    faster = contest.side(leads ? duel.first() : duel.second()).orElseThrow();
  }

  /** Returns the sentence, if both a gap in throughput and that difference are beyond doubt. */
  public static Optional<String> of(Duel throughput) {
    return throughput.rounds().stream()
        .filter(round -> round.gap().isLead())
        .sorted(Comparator.comparingDouble(round -> -round.gap().factor()))
        .flatMap(round -> new Why(throughput, round).sentence().stream())
        .findFirst();
  }

  private Optional<String> sentence() {
    // At a set rate the faster engine is the one that waits more.
    if (figure.phaseIn(slower.measured().get(0)).map(PhaseResult::targetPerSecond).isPresent()) {
      return Optional.empty();
    }
    return PARTS.stream()
        .max(Comparator.comparingDouble(this::excess))
        .filter(this::isHigher)
        .map(
            part ->
                "In %s, the calling threads differ most in %s: %s an operation for %s, %s for %s.%s"
                    .formatted(
                        contest.phaseTitle(figure),
                        part == Spent.CALLERS ? "CPU time" : part.label(),
                        part.format(mean(part, slower)),
                        slower.contender(),
                        part.format(mean(part, faster)),
                        faster.contender(),
                        clues(CLUE_SHARE * excess(part))));
  }

  /** Names the other time and the count that stand out most, if any do. */
  private String clues(double leastNanos) {
    Optional<Spent> time =
        Stream.of(Spent.SYSTEM, Spent.ENGINE, Spent.JVM, Spent.STALLED)
            .filter(each -> standsOut(each, leastNanos))
            .max(Comparator.comparingDouble(this::excess));
    Optional<Spent> count =
        Stream.of(Spent.values())
            .filter(each -> !each.isTime() && standsOut(each, CLUE_COUNT))
            .max(Comparator.comparingDouble(this::excess));
    List<String> clues =
        Stream.concat(time.stream(), count.stream())
            .map(
                each ->
                    "%s (%s against %s)"
                        .formatted(
                            each.label(),
                            each.format(mean(each, slower)),
                            each.format(mean(each, faster))))
            .toList();
    return clues.isEmpty() ? "" : " Also higher: " + Formats.list(clues) + ".";
  }

  private boolean standsOut(Spent spent, double least) {
    return excess(spent) >= least
        && mean(spent, slower) >= CLUE_FACTOR * mean(spent, faster)
        && isHigher(spent);
  }

  /** Both get a tenth of the difference added, since a figure near 0 has no steady logarithm. */
  private boolean isHigher(Spent spent) {
    double floor = excess(spent) / 10;
    Measure raised = trial -> spent.in(figure).of(trial).map(value -> value + floor);
    return floor > 0
        && contest.ratio(slower, faster, raised).filter(each -> each.direction() > 0).isPresent();
  }

  private double excess(Spent spent) {
    return mean(spent, slower) - mean(spent, faster);
  }

  private double mean(Spent spent, Side side) {
    return spent.mean(side, figure).orElse(Double.NaN);
  }
}
