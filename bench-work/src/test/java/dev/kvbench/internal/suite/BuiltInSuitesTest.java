package dev.kvbench.internal.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.PublishedRatio;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.store.StoreSpec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInSuitesTest {
  private static Plan plan(String suite, double scale, String... only) {
    return Planner.plan(
        Suites.load(suite),
        new Request(
            List.of("tidesdb", "rocksdb"),
            List.of(),
            Values.NONE,
            List.of(only),
            scale,
            null,
            null,
            1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb-rocksdb", "tidesdb-rocksdb-as-published"})
  void theTidesDbStudyHas23TestsThatEndInAScanOnOneThread(String suite) {
    Plan plan = plan(suite, 1);
    assertThat(plan.scenarios()).hasSize(23);
    assertThat(plan.scenarios())
        .extracting(each -> each.scenario().stage(each.scenario().lastStage()))
        .allMatch(last -> last.mix().isOnly(Operation.SCAN) && last.threads() == 1);
    assertThat(plan.published())
        .contains(
            new PublishedRatio(
                "write-batches/batch-size=10000",
                "write",
                "put",
                "tidesdb",
                "rocksdb",
                "Dec 2025",
                0.73));
    assertThat(plan.published())
        .filteredOn(claim -> claim.scenario().equals("write-batches/batch-size=1"))
        .extracting(PublishedRatio::ratio)
        .containsExactly(1.19);
  }

  @Test
  void scaleMultipliesCountsAndOnlyPicksScenarios() {
    Plan plan = plan("tidesdb-rocksdb", 0.001, "delete-b*", "write-small-values");
    assertThat(plan.scenarios())
        .extracting(each -> each.scenario().data().keys())
        .containsExactly(50_000L, 5000L, 5000L, 5000L);
  }

  @Test
  void eachEngineEntersUnderEachAllocator() {
    assertThat(plan("allocators", 1).contenders())
        .extracting(Contender::label)
        .hasSize(6)
        .contains("rocksdb-jemalloc", "tidesdb-system");
  }

  @Test
  void anEngineMaySubstituteTheSettingsOfABuiltInSuite() {
    Plan plan = plan("tidesdb-rocksdb-as-published", 1);
    StoreSpec store = plan.scenarios().get(0).storeOf(plan.contenders().get(0));
    assertThat(store.settings()).containsEntry("durability", "buffered");
    assertThat(store.required()).isEmpty();
  }
}
