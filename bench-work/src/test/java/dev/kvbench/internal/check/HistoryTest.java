package dev.kvbench.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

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
