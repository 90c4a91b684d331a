package dev.kvbench.internal.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracePlanTest {
  @TempDir Path folder;

  /** Writes 100 operations, one a second, of which two threads do nearly all. */
  private Path write(String name, String key) {
    try (TraceWriter trace = new TraceWriter(folder.resolve(name))) {
      trace.space(new Space(0, "", ""));
      Event event = new Event();
      for (int i = 0; i < 100; i++) {
        event.kind = i % 4 == 0 ? Kind.PUT : Kind.GET;
        event.micros = i * 1_000_000L;
        event.thread = i == 50 ? 2 : i % 2;
        event.key.wrap(key.getBytes(UTF_8), 0, key.length());
        event.value.sized(10);
        trace.event(event);
      }
    }
    return folder.resolve(name);
  }

  private Plan plan(String scenario, Values flags, double scale) throws IOException {
    write("a,b.trace", "key");
    Path suite =
        Files.writeString(
            folder.resolve("s.yaml"), "scenarios: [{trace: 'a,b.trace', " + scenario + "}]");
    return Planner.plan(
        Suites.load(suite.toString()),
        new Request(List.of("rocksdb"), List.of(), flags, List.of(), scale, null, null, 1));
  }

  private static String fingerprint(Path trace) {
    Values flags = Values.NONE.with(Parameter.TRACE, trace.toString());
    return Planner.plan(
            Suite.ofFlags("replay"),
            new Request(List.of("rocksdb"), List.of(), flags, List.of(), 1, null, null, 1))
        .fingerprint();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          speed: max                     | 1   | 0  | 100
          slice: 10..30                  | 1   | 10 | 30
          slice: 0s..1m                  | 1   | 0  | 60
          slice: 30s..                   | 1   | 30 | 100
          slice: 7%..50%                 | 1   | 7  | 50
          slice: 90..1M                  | 1   | 90 | 100
          slice: 20.., operations: 5     | 1   | 20 | 25
          slice: 20.., duration: 10s     | 1   | 20 | 30
          slice: 20..                    | 0.1 | 20 | 28
          """)
  void aPartIsChosenByCountTimeOrShare(String scenario, double scale, long first, long end)
      throws IOException {
    Plan plan = plan(scenario, Values.NONE, scale);
    Excerpt trace = plan.scenarios().get(0).scenario().trace();
    assertThat(List.of(trace.first(), trace.end())).containsExactly(first, end);
    assertThat(plan.traces().get("a,b.trace").operations()).isEqualTo(end - first);
    assertThat(plan.notes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          slice: 5          | 1 | slice is written like
          slice: 9s..2s     | 1 | slice must end after it starts
          slice: 5m..       | 1 | has no operations in the slice 300s..
          speed: quick      | 1 | speed is max, or a multiple
          workload: read    | 1 | exactly one of
          speed: max        | 2 | cannot be scaled up
          """)
  void badInputNamesItsCause(String scenario, double scale, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plan(scenario, Values.NONE, scale))
        .withMessageContaining(cause);
  }

  @Test
  void threadsAreTheApplicationsUnlessGivenAndSweepsAreNamed() throws IOException {
    assertThat(plan("speed: 2x", Values.NONE, 1).scenarios().get(0).parameters().values())
        .containsEntry("threads", Math.min(2, Runtime.getRuntime().availableProcessors()))
        .containsEntry("rate", 2L);
    assertThat(plan("threads: [1, 8]", Values.NONE, 1).scenarios())
        .extracting(PlannedScenario::name)
        .containsExactly("a,b.trace/threads=1", "a,b.trace/threads=8");
  }

  @Test
  void flagsThatATraceOverrulesAreNamed() throws IOException {
    Values flags = Values.NONE.with(Parameter.PATTERN, "zipfian").with(Parameter.RATE, "5");
    assertThat(plan("speed: max", flags, 1).notes())
        .containsExactly(
            "--pattern has no effect: the trace says what the work is",
            "--rate has no effect: a trace is paced by 'speed'");
  }

  @Test
  void aPlanTellsTracesApartByTheirContentAndNotTheirFolder() throws IOException {
    Files.createDirectory(folder.resolve("moved"));
    String original = fingerprint(write("t", "key"));
    assertThat(fingerprint(write("moved/t", "key"))).isEqualTo(original);
    assertThat(fingerprint(write("t", "kez"))).isNotEqualTo(original);
  }
}
