package dev.kvbench.internal.tune;

import dev.kvbench.internal.generate.Rng;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses a contender's next candidate: at first by chance, then where most is to be hoped for, and
 * in the end among the best. It goes by the trials and the seed alone.
 */
final class Explorer {
  private static final double CHANCE_UNTIL = 0.25;
  private static final double HOPE_UNTIL = 0.8;

  /** The defaults come again and again, to show the noise and the drift. */
  private static final int DEFAULTS_EVERY = 12;

  private static final int PROPOSALS = 400;
  private static final int FINALISTS = 3;

  /** Where there are few candidates, further trials are worth more to the confirmation. */
  private static final int MOST_TRIALS_EACH = 3;

  private final List<Observation> seen;
  private final Predicate<Candidate> fits;
  private final Candidate defaults;
  private final List<Axis> axes;
  private final Set<Candidate> tried;
  private final List<Set<Integer>> fatal;
  private final SplittableRandom random;

  /**
   * Takes trials of which the first is a sound one of the defaults.
   *
   * @param fits says whether a candidate may be tried at all
   */
  Explorer(List<Observation> seen, Predicate<Candidate> fits, long seed) {
    this.seen = seen;
    this.fits = fits;
    defaults = seen.get(0).candidate();
    axes = defaults.axes();
    tried = seen.stream().map(Observation::candidate).collect(Collectors.toSet());
    fatal = IntStream.range(0, axes.size()).mapToObj(axis -> fatalValues(seen, axis)).toList();
    random = new SplittableRandom(Rng.derive(seed, seen.size()));
  }

  /** Returns what to try when this share of the time is spent; nothing if the search is over. */
  Optional<Candidate> next(double progress) {
    double candidates =
        axes.stream().mapToDouble(axis -> axis.values().size()).reduce(1, (a, b) -> a * b);
    long dropped =
        seen.stream().filter(Observation::dropped).map(Observation::candidate).distinct().count();
    boolean noChoice = tried.size() == candidates && dropped >= candidates - 1;
    if (noChoice || seen.size() >= MOST_TRIALS_EACH * candidates) {
      return Optional.empty();
    }
    if (seen.size() % DEFAULTS_EVERY == DEFAULTS_EVERY / 2) {
      return Optional.of(defaults);
    }
    if (seen.size() < 3 || (progress < CHANCE_UNTIL && seen.size() < 4 + 2 * axes.size())) {
      Optional<Candidate> any = fresh(() -> moved(defaults, 0.6)).findFirst();
      if (any.isPresent()) {
        return any;
      }
    }
    Standings standings = new Standings(seen);
    return (progress < HOPE_UNTIL || standings.ranked().isEmpty()
            ? hopeful(standings)
            : plainer(standings))
        .or(
            () ->
                highest(
                    standings.ranked().stream().limit(FINALISTS),
                    each -> standings.merit(each, 2)));
  }

  private Optional<Candidate> hopeful(Standings standings) {
    List<Candidate> starts =
        Stream.concat(standings.ranked().stream().limit(FINALISTS), Stream.of(standings.leader()))
            .toList();
    double boldness = random.nextDouble(0.5, 2.5);
    return highest(
        fresh(
            () ->
                moved(
                    starts.get(random.nextInt(starts.size())),
                    random.nextInt(4) == 0 ? 0.6 : 1.0 / axes.size())),
        each -> standings.merit(each, boldness));
  }

  /** Returns the leader without the changes that seem to do nothing, unless that has been tried. */
  private Optional<Candidate> plainer(Standings standings) {
    Candidate plain = standings.leader();
    for (int axis : plain.changed().toArray()) {
      Candidate without = plain.without(axis);
      if (fits.test(without) && standings.merit(without, 0) >= standings.merit(plain, 0)) {
        plain = without;
      }
    }
    return Optional.of(plain).filter(each -> !tried.contains(each));
  }

  private Stream<Candidate> fresh(Supplier<Candidate> proposals) {
    return Stream.generate(proposals)
        .limit(PROPOSALS)
        .distinct()
        .filter(each -> !tried.contains(each) && fits.test(each))
        .filter(each -> each.changed().noneMatch(axis -> fatal.get(axis).contains(each.at(axis))));
  }

  /** Draws one option's value anew, and each other's with this chance. */
  private Candidate moved(Candidate start, double chance) {
    Candidate moved = start;
    int surely = random.nextInt(axes.size());
    for (int axis = 0; axis < axes.size(); axis++) {
      if (axis == surely || random.nextDouble() < chance) {
        moved = moved.with(axis, random.nextInt(axes.get(axis).values().size()));
      }
    }
    return moved;
  }

  /** Returns the values with which several trials have failed and none has succeeded. */
  private static Set<Integer> fatalValues(List<Observation> seen, int axis) {
    Map<Integer, List<Observation>> byValue =
        seen.stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.candidate().at(axis), HashMap::new, Collectors.toList()));
    byValue.values().removeIf(own -> own.size() < 2 || !own.stream().allMatch(Observation::failed));
    return byValue.keySet();
  }

  private static Optional<Candidate> highest(
      Stream<Candidate> candidates, ToDoubleFunction<Candidate> merit) {
    return candidates
        .map(each -> Map.entry(each, merit.applyAsDouble(each)))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }
}
