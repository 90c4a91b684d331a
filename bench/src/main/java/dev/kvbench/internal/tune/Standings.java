package dev.kvbench.internal.tune;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How the candidates stand after some trials, of which the first is a sound one of the defaults.
 */
final class Standings {
  /** What a changed option must gain to be worth keeping. */
  static final double PRICE = 0.007;

  /** Below half as good as the defaults, it does not matter how bad a candidate is. */
  private static final double DEEPEST = Math.log(2);

  /** The fit takes the cube of this in time. */
  private static final int MOST_FITTED = 160;

  private final List<Observation> seen;
  private final Surface surface;
  private final List<Candidate> ranked;

  /** Has the dropped candidates score poorly, which steers the search away from their like. */
  Standings(List<Observation> seen) {
    this.seen = seen;
    double[] scores =
        seen.stream()
            .filter(each -> !each.failed())
            .mapToDouble(Observation::score)
            .sorted()
            .toArray();
    double poor = Math.min(scores[scores.length / 4], seen.get(0).score());
    surface =
        fit(
            seen.stream()
                .map(
                    each ->
                        each.failed() || (each.dropped() && each.score() > poor)
                            ? each.scoring(poor)
                            : each)
                .toList());
    Map<Candidate, Double> merits = new LinkedHashMap<>();
    seen.forEach(
        each -> merits.computeIfAbsent(each.candidate(), candidate -> merit(candidate, -0.5)));
    seen.stream().filter(Observation::dropped).map(Observation::candidate).forEach(merits::remove);
    ranked =
        merits.entrySet().stream()
            .sorted(Map.Entry.<Candidate, Double>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
  }

  /** Returns those that were tried and never dropped, the best first. */
  List<Candidate> ranked() {
    return ranked;
  }

  /** Returns the best, or the defaults if all were dropped. */
  Candidate leader() {
    return ranked.isEmpty() ? seen.get(0).candidate() : ranked.get(0);
  }

  /**
   * Returns a candidate's expected score plus so many deviations, less the price of its changes.
   */
  double merit(Candidate candidate, double deviations) {
    Surface.Belief belief = surface.of(candidate);
    return belief.mean()
        + deviations * belief.deviation()
        - PRICE * (double) candidate.changed().count();
  }

  /** Returns the surface of the scores as they were measured. */
  Surface measured() {
    return fit(seen.stream().filter(each -> !each.failed()).toList());
  }

  /** A long search is fitted by its best trials and an even sample of all. */
  private static Surface fit(List<Observation> scored) {
    double floor = scored.get(0).score() - DEEPEST;
    int half = MOST_FITTED / 2;
    Stream<Observation> best =
        scored.stream()
            .sorted(Comparator.comparingDouble(Observation::score).reversed())
            .limit(half);
    Stream<Observation> sample =
        IntStream.range(0, half).mapToObj(i -> scored.get(i * scored.size() / half));
    return new Surface(
        (scored.size() <= MOST_FITTED ? scored.stream() : Stream.concat(best, sample).distinct())
            .map(each -> each.scoring(Math.max(floor, each.score())))
            .toList());
  }
}
