package dev.kvbench.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
  private static final int SLOT = 7;
  private static final long LOADED = 0;
  private static final long FIRST = 101;
  private static final long SECOND = 201;

  private final History history =
      new History(new Generator(ScenarioBuilder.of("workload=mixed keys=100 threads=2"), 1, 100));

  private History.Verdict read(long base, long merges, long startNanos) {
    return history.judge(SLOT, new Content().set(base, merges), startNanos);
  }

  private void write(int thread, long mark, long startNanos, long endNanos) {
    history.begin(SLOT, thread, mark);
    history.end(SLOT, thread, startNanos, endNanos);
  }

  @Test
  void aValueIsRightUntilItsReplacementIsAcknowledged() {
    history.begin(SLOT, 1, FIRST);
    assertThat(read(LOADED, 0, 15)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(FIRST, 0, 15)).isEqualTo(History.Verdict.RIGHT);
    history.end(SLOT, 1, 10, 20);
    assertThat(read(LOADED, 0, 19)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(LOADED, 0, 20)).isEqualTo(History.Verdict.WRONG);
    assertThat(read(Versions.ABSENT, 0, 5)).isEqualTo(History.Verdict.WRONG);
  }

  @Test
  void eitherOfTwoOverlappingPutsMayWinButNotAnEarlierOne() {
    write(0, FIRST, 10, 30);
    write(1, SECOND, 20, 40);
    assertThat(read(FIRST, 0, 50)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(SECOND, 0, 50)).isEqualTo(History.Verdict.RIGHT);
    write(1, Versions.ABSENT, 60, 70);
    assertThat(read(FIRST, 0, 80)).isEqualTo(History.Verdict.WRONG);
  }

  @Test
  void ofABatchOnlyTheLastWriteIsEverSeen() {
    history.begin(SLOT, 0, FIRST);
    history.begin(SLOT, 0, SECOND);
    assertThat(read(FIRST, 0, 15)).isEqualTo(History.Verdict.WRONG);
  }

  @Test
  void aReadOlderThanWhatIsKeptGetsNoVerdict() {
    for (int i = 1; i <= 20; i++) {
      write(0, i, 10 * i, 10 * i + 5);
    }
    assertThat(read(1, 0, 16)).isEqualTo(History.Verdict.UNKNOWN);
    assertThat(read(1, 0, 300)).isEqualTo(History.Verdict.WRONG);
  }

  @Test
  void aReadHasTheAcknowledgedMergesAndNoneThatHaveNotBegun() {
    history.beginMerge(SLOT);
    history.beginMerge(SLOT);
    history.endMerge(SLOT, 20);
    assertThat(read(LOADED, 0, 19)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(LOADED, 0, 20)).isEqualTo(History.Verdict.WRONG);
    assertThat(read(LOADED, 2, 20)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(LOADED, 3, 20)).isEqualTo(History.Verdict.WRONG);
    assertThat(read(Versions.EMPTY, 1, 20)).isEqualTo(History.Verdict.WRONG);
  }

  private void merge(long endNanos) {
    history.beginMerge(SLOT);
    history.endMerge(SLOT, endNanos);
  }

  @Test
  void aReadIsHeldToTheMergesOfItsStartWhileThoseAreKnown() {
    merge(10);
    merge(20);
    merge(30);
    assertThat(read(LOADED, 1, 19)).isEqualTo(History.Verdict.UNKNOWN);
    assertThat(read(LOADED, 1, 20)).isEqualTo(History.Verdict.WRONG);
    assertThat(read(LOADED, 2, 20)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(LOADED, 2, 30)).isEqualTo(History.Verdict.WRONG);
  }

  @Test
  void aPutOrADeleteTakesTheMergesBeforeItAway() {
    merge(5);
    write(0, FIRST, 10, 20);
    merge(25);
    assertThat(read(FIRST, 1, 30)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(FIRST, 2, 30)).isEqualTo(History.Verdict.WRONG);
    assertThat(history.possible(SLOT, 30))
        .extracting(Content::base, Content::merges)
        .containsExactly(tuple(FIRST, 1L));

    write(0, Versions.ABSENT, 40, 50);
    history.beginMerge(SLOT);
    assertThat(read(Versions.ABSENT, 0, 60)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(Versions.EMPTY, 1, 60)).isEqualTo(History.Verdict.RIGHT);
    assertThat(read(Versions.EMPTY, 0, 60)).isEqualTo(History.Verdict.WRONG);
  }

  @Test
  void theLatestPutWithMergesThatNoOneMadeIsWrong() {
    write(0, FIRST, 10, 20);
    assertThat(read(FIRST, 1, 30)).isEqualTo(History.Verdict.WRONG);
  }

  @Test
  void aWriteThatStartsAsAnotherReturnsReplacesIt() {
    write(0, FIRST, 10, 20);
    write(1, SECOND, 20, 30);
    assertThat(read(FIRST, 0, 30)).isEqualTo(History.Verdict.WRONG);
    assertThat(history.possible(SLOT, 30)).extracting(Content::base).containsExactly(SECOND);
  }

  @Test
  void noWriteOfManyThreadsAtOnceIsForgotten() {
    int threads = 8;
    History shared =
        new History(
            new Generator(
                ScenarioBuilder.of("workload=mixed keys=100 threads=" + threads), 1, 100));
    for (int thread = 0; thread < threads; thread++) {
      shared.begin(SLOT, thread, FIRST + thread);
      shared.end(SLOT, thread, 10, 20);
      shared.begin(SLOT, thread, SECOND + thread);
    }
    assertThat(shared.possible(SLOT, 30)).hasSize(2 * threads);
  }

  @ParameterizedTest
  @CsvSource({"read, 4, false", "write, 1, false", "mixed, 1, true", "write, 4, true"})
  void itIsKeptOnlyWhereTheOrderOfWritesCanShow(String workload, int threads, boolean needed) {
    String pairs = "keys=100 pattern=zipfian workload=" + workload + " threads=" + threads;
    assertThat(History.isNeeded(ScenarioBuilder.of(pairs))).isEqualTo(needed);
  }

  @ParameterizedTest
  @CsvSource({"1M, 4", "1e12, 4", "1M, 4096"})
  void itsSampleStaysSmallAndSpreadsOverTheKeys(String keys, int threads) {
    Scenario scenario = ScenarioBuilder.of("workload=mixed keys=" + keys + " threads=" + threads);
    KeySample sample = new History(new Generator(scenario, 1, 100)).sample();
    assertThat(sample.size() * (2L * threads + 2) * 32)
        .isBetween(History.MOST_BYTES / 3L, (long) History.MOST_BYTES);
    assertThat(sample.index(sample.size() - 1)).isGreaterThan(scenario.data().keys() * 9 / 10);
    for (int slot = 0; slot < sample.size(); slot++) {
      assertThat(sample.slotOf(sample.index(slot))).isEqualTo(slot);
    }
  }
}
