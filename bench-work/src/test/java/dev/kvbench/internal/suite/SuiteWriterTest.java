package dev.kvbench.internal.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteWriterTest {
  @TempDir Path folder;

  private static Plan plan(Suite suite, Values flags, double scale, String... settings) {
    return Planner.plan(
        suite, new Request(List.of(), List.of(settings), flags, List.of(), scale, null, null, 1));
  }

  private Suite file(String text) throws IOException {
    return Suites.load(Files.writeString(folder.resolve("suite.yaml"), text).toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"quick", "calls", "ycsb", "stream-state", "feature-cache", "mixgraph"})
  void everyScenarioIsReadBackAsItWasPlanned(String name) throws IOException {
    for (Values flags :
        List.of(
            Values.NONE,
            Values.NONE
                .with(Parameter.DURATION, "3s")
                .with(Parameter.THREADS, List.of("1", "3")))) {
      Plan plan = plan(Suites.load(name), flags, 0.1);
      for (PlannedScenario planned : plan.scenarios()) {
        String text =
            SuiteWriter.of(
                List.of(),
                plan.contenders(),
                plan.baseline(),
                plan.outlines().get(planned.name()),
                plan.scale());
        assertThat(plan(file(text), Values.NONE, 1).scenarios().get(0).scenario())
            .as(text)
            .hasToString(planned.scenario().toString());
      }
    }
  }

  @Test
  void theUsersTextStaysText() throws IOException {
    Plan plan =
        plan(Suites.load("quick"), Values.NONE, 1, "rocksdb.x={a: 1; \"b\"} # c", "tidesdb.y=off");
    String text =
        SuiteWriter.of(
            List.of("one\nscale: 5"),
            plan.contenders(),
            plan.baseline(),
            plan.outlines().get(plan.scenarios().get(0).name()),
            1);
    Plan again = plan(file(text), Values.NONE, 1);
    assertThat(again.contenders()).isEqualTo(plan.contenders());
    assertThat(again.scale()).isEqualTo(1);
  }

  @Test
  void aListOfSettingsEntersAContenderOnceWithEachCombination() throws IOException {
    Plan plan =
        plan(
            file(
                """
                engines: [tidesdb, a=rocksdb]
                baseline: a
                set: {a: {block_size: [4k, 16k], memtable-size: [1MiB, 2MiB], max_open_files: 9}}
                scenarios: [{workload: write}]
                """),
            Values.NONE,
            1);
    assertThat(plan.contenders())
        .extracting(Contender::label)
        .containsExactly(
            "tidesdb",
            "a/block_size=4k/memtable-size=1MiB",
            "a/block_size=4k/memtable-size=2MiB",
            "a/block_size=16k/memtable-size=1MiB",
            "a/block_size=16k/memtable-size=2MiB");
    assertThat(plan.contenders().get(2).settings())
        .isEqualTo(Map.of("block_size", "4k", "memtable-size", "2097152", "max_open_files", "9"));
    assertThat(plan.baseline()).isEqualTo("a/block_size=16k/memtable-size=2MiB");
    assertThat(plan.notes()).isEmpty();
  }
}
