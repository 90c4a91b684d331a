package dev.kvbench.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import site.ycsb.generator.ScrambledZipfianGenerator;

class KeyPatternTest {
  private static long[] indexes(String pairs) {
    return Scenarios.indexes(ScenarioBuilder.of("workload=write " + pairs), 1);
  }

  private static double[] shares(long[] indexes, int keys) {
    double[] shares = new double[keys];
    Arrays.stream(indexes).forEach(index -> shares[(int) index] += 1.0 / indexes.length);
    return shares;
  }

  @ParameterizedTest
  @ValueSource(strings = {"seq", "reverse", "random", "timestamp", "benchtool-random"})
  void takesEachKeyOnceHoweverTheWorkIsSplit(String pattern) {
    SplittableRandom random = new SplittableRandom(7);
    for (int i = 0; i < 40; i++) {
      int count = 1 + random.nextInt(i < 20 ? 10 : 3000);
      long[] taken =
          indexes(
              "pattern="
                  + pattern
                  + " operations="
                  + count
                  + " threads="
                  + (1 + random.nextInt(12)));
      Arrays.sort(taken);
      assertThat(taken).isEqualTo(LongStream.range(0, count).toArray());
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void aShuffleHasNoOrder(long seed) {
    long[] taken =
        Scenarios.indexes(ScenarioBuilder.of("workload=write operations=100000 threads=1"), seed);
    assertThat(IntStream.range(1, taken.length).filter(i -> taken[i] > taken[i - 1]).count())
        .isBetween(49_000L, 51_000L);
    assertThat(
            IntStream.range(1, taken.length)
                .mapToLong(i -> taken[i] - taken[i - 1])
                .distinct()
                .count())
        .isGreaterThan(50_000);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, 0.99, 1.0, 1.3})
  void zipfianHasTheTheoreticalFrequencies(double exponent) {
    int keys = 50;
    int draws = 300_000;
    double[] seen =
        shares(
            indexes(
                "pattern=zipfian threads=2 keys=50 operations="
                    + draws
                    + " zipf-exponent="
                    + exponent),
            keys);
    Arrays.sort(seen);
    double zeta =
        IntStream.rangeClosed(1, keys).mapToDouble(rank -> Math.pow(rank, -exponent)).sum();
    for (int rank = 1; rank <= keys; rank++) {
      double expected = Math.pow(rank, -exponent) / zeta;
      assertThat(seen[keys - rank]).isCloseTo(expected, within(4 * Math.sqrt(expected / draws)));
    }
  }

  @Test
  void ycsbZipfianMatchesYcsbsOwnGenerator() {
    int keys = 1000;
    int draws = 400_000;
    ScrambledZipfianGenerator oracle = new ScrambledZipfianGenerator(keys);
    double[] theirs = shares(LongStream.generate(oracle::nextValue).limit(draws).toArray(), keys);
    double[] ours =
        shares(indexes("pattern=ycsb-zipfian threads=1 keys=1000 operations=" + draws), keys);
    // YCSB's generator cannot be seeded, so the margin is 7 standard errors of the difference.
    for (int key = 0; key < keys; key++) {
      assertThat(ours[key])
          .isCloseTo(theirs[key], within(7 * Math.sqrt((ours[key] + theirs[key]) / draws)));
    }
    assertThat(Arrays.stream(ours).max().orElseThrow()).isBetween(0.036, 0.041);
  }

  @Test
  void benchtoolZipfianLeavesAsManyKeysAsItsArticleReports() {
    BitSet taken = new BitSet();
    Arrays.stream(indexes("pattern=benchtool-zipfian operations=5M threads=8"))
        .forEach(index -> taken.set((int) index));
    assertThat(taken.cardinality()).isBetween(650_000, 670_000);
  }

  @Test
  void hotspotSendsItsShareToTheHotKeys() {
    long[] taken =
        indexes("pattern=hotspot keys=1000 operations=100k hot-keys=0.1 hot-operations=0.9");
    assertThat(Arrays.stream(taken).filter(index -> index < 100).count())
        .isBetween(89_500L, 90_500L);
  }

  @Test
  void reuseTakesANewKeyOneTimeInTwenty() {
    assertThat(
            Arrays.stream(indexes("pattern=reuse keys=1B operations=100k threads=1"))
                .distinct()
                .count())
        .isBetween(4_700L, 5_300L);
  }

  @Test
  void latestFavoursTheNewestKeyAndReadsOnlyKeysThatExist() {
    Mix mix = new Mix(Map.of(Operation.GET, 95.0, Operation.INSERT, 5.0));
    Scenario scenario =
        ScenarioBuilder.of(
            "pattern=latest keys=1000 operations=100k threads=3",
            new Outline.Step("run", mix, Values.NONE));
    OperationStream stream = new OperationStream(new Share(scenario, 1, 1, 2));
    TreeSet<Long> existing =
        LongStream.range(0, 1000).boxed().collect(Collectors.toCollection(TreeSet::new));
    int newest = 0;
    for (int i = 0; i < 20_000; i++) {
      if (stream.next() == Operation.INSERT) {
        assertThat(existing.add(stream.index())).isTrue();
      } else {
        assertThat(existing.contains(stream.index())).isTrue();
        newest += stream.index() == existing.last() ? 1 : 0;
      }
    }
    assertThat(newest).isBetween(2100, 2600);
  }

  @ParameterizedTest
  @EnumSource(value = KeyPattern.class, mode = EnumSource.Mode.EXCLUDE, names = "PARTS")
  void reachesPastTwoBillionKeysAndRepeatsWithItsSeed(KeyPattern pattern) {
    Scenario scenario =
        ScenarioBuilder.of("workload=write threads=4 keys=4B operations=2000 pattern=" + pattern);
    long[] taken = Scenarios.indexes(scenario, 1);
    assertThat(taken).isEqualTo(Scenarios.indexes(scenario, 1));
    assertThat(Arrays.stream(taken).min().orElseThrow()).isNotNegative();
    assertThat(Arrays.stream(taken).max().orElseThrow())
        .isBetween(pattern.isAscending() ? 1999 : 1L << 31, 3_999_999_999L);
  }

  @Test
  void streamsDifferBetweenRepeatsThreadsAndPhases() {
    Scenario scenario =
        ScenarioBuilder.of("workload=write-then-read pattern=uniform keys=1T threads=2");
    Stream<Share> shares =
        Stream.of(
            new Share(scenario, 1, 1, 0),
            new Share(scenario, 2, 1, 0),
            new Share(scenario, 1, 2, 0),
            new Share(scenario, 1, 1, 1));
    assertThat(shares.map(OperationStream::new).map(Scenarios::nextIndex)).doesNotHaveDuplicates();
  }
}
