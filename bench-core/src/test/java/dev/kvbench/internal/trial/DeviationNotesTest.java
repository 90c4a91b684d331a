package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Deviation;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviationNotesTest {
  private static final EngineFacts ENGINE =
      new EngineFacts(
          "1",
          true,
          true,
          Map.of(),
          Map.of("value-separation", "1024"),
          List.of(
              new Deviation("a", null, "always"),
              new Deviation("a", null, "writers").onlyWithSeveralWriters(),
              new Deviation("a", null, "large").onlyForValuesFrom(500),
              new Deviation("a", null, "deletes").onlyAfterDeletes(),
              new Deviation("value-separation", null, "separated")));

  @ParameterizedTest
  @CsvSource({
    "write, 1, 100, always",
    "write, 2, 100, always writers",
    "read, 8, 100, always",
    "read, 1, 2000, always large",
    "write, 1, 2000, always large separated",
    "delete, 1, 100, always deletes"
  })
  void aNoteAppearsOnlyWhereItApplies(String workload, String threads, String size, String notes) {
    Values flags =
        Values.NONE
            .with(Parameter.WORKLOAD, workload)
            .with(Parameter.THREADS, threads)
            .with(Parameter.VALUE_SIZE, size);
    Plan plan =
        Planner.plan(
            Suite.ofFlags(null),
            new Request(List.of("rocksdb"), List.of(), flags, List.of(), 1, null, 1, 1));
    assertThat(DeviationNotes.of(plan.scenarios().get(0).scenario(), ENGINE))
        .map(note -> note.replaceFirst(".*: ", ""))
        .containsExactly(notes.split(" "));
  }
}
