package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.store.Suitability;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suites;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every scenario of the built-in suites, shrunk, must check out alike on both main engines. */
class EverySuiteTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "calls, 0.01, 5",
    "tidesdb-rocksdb, 0.0002, 23",
    "tidesdb-rocksdb-as-published, 0.0002, 23",
    "allocators, 0.0002, 7",
    "layerdb-rocksdb, 1, 7",
    "slatedb-rocksdb, 0.002, 4",
    "ycsb, 0.002, 6",
    "stream-state, 0.01, 1",
    "mixgraph, 0.001, 1",
    "larger-than-memory, 0.001, 4"
  })
  void aSuiteChecksOut(String suite, double scale, int scenarios) {
    Plan plan =
        Planner.plan(
            Suites.load(suite),
            new Request(
                List.of("tidesdb", "rocksdb"),
                List.of(),
                Values.NONE.with(Parameter.MEMORY, "1GiB"),
                List.of(),
                scale,
                null,
                null,
                1));
    assertThat(plan.scenarios()).hasSize(scenarios);
    for (PlannedScenario planned : plan.scenarios()) {
      StoredData first = play(planned, plan.contenders().get(0));
      StoredData last = play(planned, plan.contenders().get(plan.contenders().size() - 1));
      if (planned.scenario().phases().stream()
          .allMatch(phase -> phase.extent().duration() == null)) {
        assertThat(first).as(planned.name()).isEqualTo(last);
      }
    }
  }

  private StoredData play(PlannedScenario planned, Contender contender) {
    Path directory = folder.resolve(contender.label()).resolve(planned.name());
    try (KvStore store =
        Suitability.open(planned.storeOf(contender), directory, planned.scenario())) {
      return Played.on(store, planned.scenario(), 1).data();
    }
  }
}
