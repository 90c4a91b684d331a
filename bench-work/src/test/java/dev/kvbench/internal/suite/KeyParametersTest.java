package dev.kvbench.internal.suite;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.generate.Scenarios;
import dev.kvbench.internal.scenario.KeyPart;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Values;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keys of varying size and of parts, as suites and flags give them. */
class KeyParametersTest {
  private static final String USERS = "tenant:count=10:size=4/user:count=100:size=8..20";
  private static final String WINDOWS = USERS + "/window:count=5:size=3:grows-every=10000";

  private static Plan plan(Suite suite, double scale) {
    return Planner.plan(
        suite,
        new Request(List.of("rocksdb"), List.of(), Values.NONE, List.of(), scale, null, null, 1));
  }

  private static Plan plan(String scenario) {
    String text = "scenarios:\n- {name: s, " + scenario + "}";
    return plan(
        SuiteReader.read(
            "s.yaml", "s", text.replace("USERS", USERS).replace("WINDOWS", WINDOWS), false),
        1);
  }

  @Test
  void mappingsSayWhatAFlagSays() {
    Plan plan =
        plan(
            """
            workload: prefix, key-parts: [
              {name: tenant, count: 1k, size: 'zipfian:4..9', popularity: Zipfian, zipfExponent: 1.5},
              {name: window, count: 5, size: 10, grows-every: '10,000'}]""");
    String flag =
        "tenant:count=1000:size=zipfian:4..9:popularity=zipfian:zipf-exponent=1.5/window:count=5:size=10:grows-every=10000";
    assertThat(plan.scenarios()).hasSize(1);
    assertThat(plan.scenarios().get(0).parameters().values())
        .containsAllEntriesOf(
            Map.of(
                "keyParts",
                flag,
                "keys",
                5000L,
                "keySize",
                "15..20",
                "pattern",
                "parts",
                "prefixParts",
                1));
    assertThat(Parameter.KEY_PARTS.normalise(flag.replace("/", " / ").replace("1000:", "1k: ")))
        .isEqualTo(flag);
  }

  @Test
  void aListOfKeysIsASweep() {
    assertThat(
            plan("workload: read, key-parts: ['USERS', [{name: a, count: 7, size: 2}]]")
                .scenarios())
        .extracting(each -> each.scenario().data().keys())
        .containsExactly(1000L, 7L);
  }

  @Test
  void rangeDeletesAloneTakeEachGroupOnce() {
    Scenario scenario =
        plan("workload: delete-range, threads: 2, key-parts: 'USERS'")
            .scenarios()
            .get(0)
            .scenario();
    assertThat(Scenarios.indexes(scenario, 1))
        .containsExactlyInAnyOrder(0, 100, 200, 300, 400, 500, 600, 700, 800, 900);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 100 1000 10, 50000",
    "0.01, 100 10 10, 500",
    "0.0001, 10 1 10, 5",
    "3, 100 3000 10, 150000"
  })
  void scaleChangesTheLargestPartAndThePaceOfGrowth(double scale, String counts, long every) {
    Request request =
        new Request(
            List.of("rocksdb"),
            List.of(),
            Values.NONE.with(Parameter.THREADS, "2"),
            List.of(),
            scale,
            null,
            null,
            1);
    List<KeyPart> parts =
        requireNonNull(
                Planner.plan(Suites.load("stream-state"), request)
                    .scenarios()
                    .get(0)
                    .scenario()
                    .data()
                    .keyParts())
            .parts();
    assertThat(parts).map(part -> Long.toString(part.count())).containsExactly(counts.split(" "));
    assertThat(parts.get(2).growsEvery()).isEqualTo(every);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          workload: read, key-size: 30..50, key-format: ycsb | needs key-format decimal
          workload: read, key-size: 3..50 | key-size 3..50 is too small for 1000000 decimal keys; use at least 6
          workload: read, key-size: 0..5 | key-size
          workload: read, pattern: parts | needs key-parts
          workload: read, key-parts: [] | key-parts needs a value
          workload: read, key-parts: 'a:10:4' | starts with a name of one word
          workload: read, key-parts: 'USERS/' | starts with a name of one word
          workload: read, key-parts: [{count: 1, size: 1}] | s.yaml:2: a key part needs a 'name'
          workload: read, key-parts: [{name: a, count: 1}] | key part 'a': it needs a count and a size
          workload: read, key-parts: 'a:cuont=1' | did you mean 'count'
          workload: read, key-parts: 'a:count=1:count=2' | given twice
          workload: read, key-parts: 'a:count=101:size=2' | too small for 101 values; use at least 3
          workload: read, key-parts: 'a:count=1:size=1MiB/USERS' | limit of 1 MiB
          workload: read, key-parts: 'a:count=1e15:size=20/USERS' | multiply to over the limit
          workload: read, key-parts: 'USERS:hot-keys=0.1' | hot-keys does not apply to the popularity uniform
          workload: read, key-parts: 'WINDOWS:popularity=zipfian' | latest or uniform
          workload: read, key-parts: 'WINDOWS/WINDOWS' | only one key part may grow
          workload: write, operations: 10M, key-parts: 'WINDOWS' | too small for up to 1004 values; use at least 4
          workload: prefix, key-parts: 'a:count=1:size=1' | two key-parts at least
          workload: prefix, prefix-parts: 2, key-parts: 'USERS' | less than the 2 key-parts
          workload: transfer, key-parts: 'WINDOWS' | no part may grow
          mix: insert, key-parts: 'USERS' | let a part grow
          mix: {put: 9, delete-range: 1}, threads: 11, key-parts: 'USERS' | at least one 'tenant' a thread
          phases: [{mix: put, duration: 10ms}, {mix: get}], key-parts: 'WINDOWS' | cannot know how far the keys have grown
          """)
  void aMistakeIsNamed(String scenario, String message) {
    assertThatThrownBy(() -> plan(scenario))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          workload: read, keys: 5, key-parts: 'USERS' | 'keys' has no effect
          workload: read, key-size: 20, key-parts: 'USERS' | 'key-size' has no effect
          workload: prefix, range-size: 5, key-parts: 'USERS' | 'range-size' has no effect
          workload: prefix, prefix-parts: 1 | there are no key-parts
          workload: read, pattern: seq, key-parts: 'WINDOWS' | popularity and growth of key-parts have no effect
          """)
  void whatKeyPartsOverruleIsNamed(String scenario, String warning) {
    assertThat(plan(scenario).notes()).singleElement().asString().contains(warning);
  }
}
