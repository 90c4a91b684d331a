package dev.kvbench.internal.fit;

import dev.kvbench.internal.scenario.Band;
import dev.kvbench.internal.scenario.Sizes;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sums sizes up in a few bands that keep their mean and their spread. */
final class SizeBands {
  private static final int MOST_BANDS = 5;

  /** Joining two bands that costs less than this changes nothing that an engine would notice. */
  private static final double NEGLIGIBLE = 0.005;

  private final List<Group> byPowerOfTwo = Stream.generate(Group::new).limit(Integer.SIZE).toList();
  private final int least;
  private final int most;

  private static final class Group {
    double count;
    double sum;
    double squares;
    int min = Integer.MAX_VALUE;
    int max;

    Group add(Group other) {
      count += other.count;
      sum += other.sum;
      squares += other.squares;
      min = Math.min(min, other.min);
      max = Math.max(max, other.max);
      return this;
    }

    double mean() {
      return sum / count;
    }

    Band band(double share) {
      double deviation = Math.sqrt(Math.max(0, squares / count - mean() * mean()));
      double reach = Math.min(Math.sqrt(3) * deviation, Math.min(mean() - min, max - mean()));
      return new Band(share, (int) Math.round(mean() - reach), (int) Math.round(mean() + reach));
    }
  }

  /** Takes the limits that a suite sets to such sizes. */
  SizeBands(int least, int most) {
    this.least = least;
    this.most = most;
  }

  /** Counts a size so many times. A negative one, which stands for an unknown one, is left out. */
  void add(long given, double times) {
    if (given >= 0) {
      int size = (int) Math.max(least, Math.min(most, given));
      Group group = byPowerOfTwo.get(Integer.SIZE - Integer.numberOfLeadingZeros(size));
      group.count += times;
      group.sum += times * size;
      group.squares += times * size * size;
      group.min = Math.min(group.min, size);
      group.max = Math.max(group.max, size);
    }
  }

  Optional<Sizes> sizes() {
    List<Group> groups = new ArrayList<>();
    byPowerOfTwo.stream()
        .filter(each -> each.count > 0)
        .forEach(each -> groups.add(new Group().add(each)));
    if (groups.isEmpty()) {
      return Optional.empty();
    }
    Group all = groups.stream().reduce(new Group(), Group::add);
    while (groups.size() > 1) {
      int at =
          IntStream.range(1, groups.size())
              .boxed()
              .min(
                  Comparator.comparingDouble(
                      each -> cost(groups.get(each - 1), groups.get(each), all)))
              .orElseThrow();
      if (groups.size() <= MOST_BANDS
          && cost(groups.get(at - 1), groups.get(at), all) > NEGLIGIBLE) {
        break;
      }
      groups.get(at - 1).add(groups.remove(at));
    }
    return Optional.of(Sizes.of(bands(groups, all.count)));
  }

  /** Ward's cost on a log scale. A rare size counts too if it holds many of the bytes. */
  private static double cost(Group small, Group large, Group all) {
    double first = small.count / all.count + small.sum / all.sum;
    double second = large.count / all.count + large.sum / all.sum;
    return first
        * second
        / (first + second)
        * Math.pow(Math.log((large.mean() + 1) / (small.mean() + 1)), 2);
  }

  /** The largest band takes what rounding leaves over. */
  private static List<Band> bands(List<Group> groups, double count) {
    Group largest = Collections.max(groups, Comparator.comparingDouble(each -> each.count));
    Function<Group, BigDecimal> share =
        group -> new BigDecimal(Math.max(1e-8, group.count / count), new MathContext(2));
    BigDecimal rest =
        groups.stream()
            .filter(group -> !group.equals(largest))
            .map(share)
            .reduce(BigDecimal.ONE, BigDecimal::subtract);
    return groups.stream()
        .map(group -> group.band((group.equals(largest) ? rest : share.apply(group)).doubleValue()))
        .toList();
  }
}
