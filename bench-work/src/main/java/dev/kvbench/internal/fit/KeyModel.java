package dev.kvbench.internal.fit;

import dev.kvbench.internal.fit.Counts.Count;
import dev.kvbench.internal.fit.Reuse.Match;
import dev.kvbench.internal.fit.Reuse.Tier;
import dev.kvbench.internal.scenario.Access;
import dev.kvbench.internal.scenario.KeyPattern;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The key space and the pattern that come closest to a trace.
 *
 * @param full whether all keys are there before the first read
 */
record KeyModel(double keys, boolean full, Access access, Match match) {
  private static final double FEWEST_KEYS = 20;
  private static final double YOUNG_SHARE = 0.4;
  private static final double IN_ORDER = 0.95;

  /** Rows at the start that are fewer than this share of the new ones are left out. */
  private static final double NEGLIGIBLE_ROWS = 0.25;

  /** A plainer pattern is kept unless another's error is below this share of its own. */
  private static final double CLEARLY_BETTER = 0.5;

  private static final double NEGLIGIBLE_ERROR = 0.001;

  /** Fits what happened to a store that started with so many rows. */
  static KeyModel of(Counts counts, double rows, boolean mayBeEmpty, FollowedKeys followed) {
    Reuse reuse = new Reuse(counts, followed.weight());
    double keys = Math.max(FEWEST_KEYS, rows);
    if (counts.inserts() > 0 && counts.share(Count.YOUNG_USES, Count.SAMPLED_USES) > YOUNG_SHARE) {
      return byExponent(
          exponent ->
              new KeyModel(
                  keys,
                  true,
                  access(KeyPattern.LATEST, exponent, 1),
                  reuse.latest(keys, exponent)));
    }
    long run = followed.hotRun();
    double born = counts.inserts() + counts.of(Count.FIRST_MERGES);
    if (mayBeEmpty && rows < NEGLIGIBLE_ROWS * born) {
      return best(
          DoubleStream.iterate(
                  FEWEST_KEYS, each -> each < 30 * born + FEWEST_KEYS, each -> each * 1.15)
              .mapToObj(each -> zipfian(Math.rint(each), false, run, reuse::filling)));
    }
    KeyModel plain =
        new KeyModel(
            keys,
            true,
            access(
                counts.share(Count.ASCENDING_USES, Count.SAMPLED_USES) > IN_ORDER
                    ? KeyPattern.SEQ
                    : KeyPattern.UNIFORM,
                0,
                1),
            reuse.loaded(Reuse.zipf(keys, 0)));
    return plain.unless(zipfian(keys, true, run, reuse::loaded)).unless(hotspot(keys, run, reuse));
  }

  private KeyModel unless(KeyModel other) {
    return other.match.error() + NEGLIGIBLE_ERROR < CLEARLY_BETTER * match.error() ? other : this;
  }

  private static KeyModel zipfian(
      double keys, boolean full, long run, Function<List<Tier>, Match> match) {
    return byExponent(
        exponent ->
            new KeyModel(
                keys,
                full,
                access(KeyPattern.ZIPFIAN, exponent, run),
                match.apply(Reuse.zipf(keys, exponent))));
  }

  private static KeyModel hotspot(double keys, long run, Reuse reuse) {
    return best(
        DoubleStream.iterate(0.9, hot -> hot * keys >= 1, hot -> hot / 1.1)
            .boxed()
            .flatMap(
                hot ->
                    DoubleStream.of(0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 0.98, 1)
                        .filter(share -> share > hot)
                        .mapToObj(
                            share ->
                                new KeyModel(
                                    keys,
                                    true,
                                    new Access(KeyPattern.HOTSPOT, 0, run, hot, share),
                                    reuse.loaded(
                                        List.of(
                                            new Tier(hot * keys, share),
                                            new Tier((1 - hot) * keys, 1 - share)))))));
  }

  /** Searches in tenths, and then in hundredths. */
  private static KeyModel byExponent(DoubleFunction<KeyModel> model) {
    KeyModel rough =
        best(IntStream.rangeClosed(0, 30).mapToObj(tenths -> model.apply(tenths / 10.0)));
    int middle = (int) Math.round(rough.access.zipfExponent() * 100);
    return best(
        IntStream.rangeClosed(Math.max(0, middle - 9), middle + 9)
            .mapToObj(hundredths -> model.apply(hundredths / 100.0)));
  }

  private static KeyModel best(Stream<KeyModel> models) {
    return models.min(Comparator.comparingDouble(model -> model.match.error())).orElseThrow();
  }

  private static Access access(KeyPattern pattern, double exponent, long run) {
    return new Access(pattern, exponent, run, 0, 0);
  }
}
