package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.synthetic.SyntheticOrigin;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlicingTest {
  private static final StoreSpec USUAL = new StoreSpec("null", Map.of(), Set.of());

  private static Slicing of(String pairs, StoreSpec... stores) {
    return Slicing.of(new SyntheticOrigin(ScenarioBuilder.of(pairs), 1), List.of(stores));
  }

  @ParameterizedTest
  @CsvSource({
    "workload=read, BREAKS",
    "workload=range duration=1s, BREAKS",
    "workload=read rate=10, NONE",
    "workload=read cold=true, NONE",
    "workload=read prepare=none, NONE",
    "workload=compact, NONE",
    "workload=mixed operations=200k, STOPS",
    "workload=write duration=1s, STOPS",
    "workload=write-then-read operations=500k, STOPS",
    "workload=write-then-read operations=501k, NONE",
    "workload=write operations=200k value-size=4k, NONE",
    "workload=write duration=2s, NONE",
    "workload=write operations=200k rate=100k, NONE",
    "workload=delete operations=1000, NONE"
  })
  void settledReadsTakeBreaksAndBriefWritesAreStopped(String pairs, Slicing slicing) {
    assertThat(of(pairs, USUAL, USUAL)).isEqualTo(slicing);
  }

  @Test
  void nobodyIsStoppedIfOneSyncsItsWrites() {
    StoreSpec syncing = new StoreSpec("null", Map.of("durability", "fsync"), Set.of());
    assertThat(of("workload=write operations=200k", USUAL, syncing)).isEqualTo(Slicing.NONE);
  }

  @Test
  void aTrialAloneIsNotSliced() {
    assertThat(of("workload=read", USUAL)).isEqualTo(Slicing.NONE);
  }
}
