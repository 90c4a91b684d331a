package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.origin.Origins;
import dev.kvbench.internal.replay.Surveys;
import dev.kvbench.internal.replay.TraceOrigin;
import dev.kvbench.internal.replay.TraceScenario;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.source.WrongAnswer;
import dev.kvbench.internal.trial.Loader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A trace is replayed in this process, and held against the application that made it. */
class ReplayTest {
  private static final int CALLS = 3000;

  /** Short rounds make the threads cross many of them. */
  private static final int ROUND = 64;

  @TempDir Path folder;
  private int stores;

  private record Replayed(
      StageOutcome outcome, StoredData data, List<String> rows, List<String> warnings) {
    long sum(Function<OperationResult, Long> figure) {
      return outcome.meters().values().stream()
          .map(meter -> figure.apply(meter.result(1, null, false)))
          .filter(Objects::nonNull)
          .mapToLong(Long::longValue)
          .sum();
    }
  }

  static Stream<String> engines() {
    return Stream.of(System.getProperty("kvbench.engines", "map,rocksdb,tidesdb").split(","));
  }

  @ParameterizedTest
  @MethodSource("engines")
  void aReplayFindsAndLeavesWhatTheApplicationDid(String engine) throws IOException {
    for (int seed = 1; seed <= (engine.equals("map") ? 9 : 2); seed++) {
      RandomApplication application = RandomApplication.record(trace(), seed, 1 + seed % 3, CALLS);
      Replayed one = replay(engine, Fault.NONE, "threads=1");
      Replayed four = replay(engine, Fault.NONE, "threads=4");
      for (Replayed each : List.of(one, four)) {
        assertThat(each.rows()).isEqualTo(rows(application));
        assertThat(each.sum(OperationResult::found)).isEqualTo(application.found);
        assertThat(each.sum(OperationResult::rows)).isEqualTo(application.rows);
      }
      assertThat(four.data()).isEqualTo(one.data());
      assertThat(one.warnings()).noneMatch(each -> each.contains("%"));
      assertThat(four.warnings()).anyMatch(each -> each.contains("must follow another thread's"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DROPS_REPEATED_OVERWRITES     | in operation \\d+ of the trace
          MISSES_THE_LAST_MERGE         | a get of '.*' returned .*; right would be the \\d+ bytes that were written last
          PREPENDS_MERGES               | other
          SKIPS_ONE_ROW_IN_TEN          | a range from
          RANGES_RETURN_OLD_VALUES      | rows with other keys or values
          RUNS_PAST_ITS_BOUND           | a range from
          STARTS_BACKWARDS_ONE_KEY_LOW  | a range from
          MULTI_GET_MISSES_ITS_LAST_KEY | key \\d of a multi-get returned nothing
          DELETES_ONE_KEY_TOO_FEW       | in operation
          """)
  void aFaultIsCaughtOnOneThreadAndOnFour(Fault fault, String message) {
    RandomApplication.record(trace(), 1, 2, CALLS);
    for (String threads : List.of("threads=1", "threads=4")) {
      assertThatThrownBy(() -> replay("map", fault, threads))
          .as(threads)
          .isInstanceOf(WrongAnswer.class)
          .message()
          .containsPattern(message);
    }
  }

  @Test
  void aLostWriteThatNobodyReadsIsFoundAfterwards() throws IOException {
    Files.writeString(trace(), "op,key,value\nput,a,1\nput,a,2\nput,a,3\n");
    assertThatThrownBy(() -> replay("map", Fault.DROPS_REPEATED_OVERWRITES, "threads=1"))
        .hasMessageStartingWith("after the replay, a scan at 'a' returned 1 other bytes");
  }

  @Test
  void slicesStartFromWhatTheWritesBeforeThemLeft() throws IOException {
    RandomApplication application = RandomApplication.record(trace(), 5, 2, CALLS);
    Replayed head = replay("map", Fault.NONE, "slice=..40% threads=3");
    Replayed tail = replay("map", Fault.NONE, "slice=40%.. threads=3");
    assertThat(tail.rows()).isEqualTo(rows(application)).isNotEqualTo(head.rows());
    assertThat(head.sum(OperationResult::found) + tail.sum(OperationResult::found))
        .isEqualTo(application.found);
  }

  @Test
  void aPacedReplayTakesTheRecordedTimeAndMeasuresFromWhenCallsWereDue() throws IOException {
    RandomApplication.record(trace(), 1, 1, CALLS + 1);
    StageOutcome outcome =
        replay("map", Fault.NONE, "speed=0.5x slice=100ms.. threads=2").outcome();
    assertThat(Duration.ofNanos(outcome.nanos())).isGreaterThanOrEqualTo(Duration.ofMillis(400));
    assertThat(outcome.meters().get(Operation.GET).result(1, null, false).intendedLatencyNanos())
        .isNotNull();
  }

  @Test
  void keysThatAnImportFindsBeforeItWritesThemAreLoaded() throws IOException {
    Files.writeString(
        trace(), "0,old,3,7,1,get,0\n1,gone,4,0,1,get,0\n2,new,3,5,1,set,0\n3,new,3,5,1,get,0\n");
    Replayed replayed = replay("map", Fault.NONE, "threads=1");
    assertThat(replayed.sum(OperationResult::found)).isEqualTo(2);
    assertThat(replayed.data().bytes()).isEqualTo(3 + 7 + 3 + 5);
    assertThat(replayed.warnings())
        .anyMatch(each -> each.contains("those that it reads are loaded"));
  }

  @Test
  void theSearchForImpliedRowsShowsProgressSoThatALongOneIsNotTakenForAHang() throws IOException {
    Files.writeString(trace(), "0,old,3,7,1,get,0\n".repeat(CALLS));
    AtomicLong steps = new AtomicLong();
    Origins.of(plan("threads=1"), 1, folder).prepare(steps::incrementAndGet);
    // Once in that search, and once as the answers are worked out.
    assertThat(steps).hasValueGreaterThanOrEqualTo(2 * CALLS);
  }

  @Test
  void aTraceThatChangesAfterPlanningIsRefused() {
    RandomApplication.record(trace(), 1, 1, 100);
    Scenario scenario = plan("threads=1");
    RandomApplication.record(trace(), 2, 1, 100);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Origins.of(scenario, 1, folder).prepare(() -> {}))
        .withMessage("the trace app.trace has changed since the run began");
  }

  private Path trace() {
    return folder.resolve("app.trace");
  }

  private Scenario plan(String pairs) {
    Values values = Values.NONE.with(Parameter.TRACE, trace().toString());
    for (String pair : pairs.split(" ")) {
      values =
          values.with(
              Names.parse("parameter", Parameter.class, pair.split("=")[0]), pair.split("=")[1]);
    }
    return TraceScenario.of("replay", values, 1, new Surveys()).scenario();
  }

  private Replayed replay(String engine, Fault fault, String pairs) throws IOException {
    Scenario scenario = plan(pairs);
    TraceOrigin origin = new TraceOrigin(scenario, scenario.trace(), folder);
    origin.prepare(() -> {}, ROUND);
    StoreOptions options =
        fault == Fault.NONE
            ? StoreOptions.defaults()
            : StoreOptions.defaults().with("fault", fault.name());
    try (KvStore store = KvStore.open(engine, folder.resolve("store-" + stores++), options)) {
      Loader.load(store, origin, progress -> {});
      Work work = origin.phases(store.info());
      StageOutcome outcome = Crew.ready(Stage.of(store, work, 1)).run();
      store.settle();
      List<String> rows = new ArrayList<>();
      try (Cursor cursor = store.cursor()) {
        for (Rows page = new Rows(); cursor.next(100, page) > 0; ) {
          while (page.next()) {
            rows.add(row("", page.key().toArray(), page.value().toArray()));
          }
        }
      }
      return new Replayed(
          outcome, work.audit().check(store, () -> {}), rows, work.audit().warnings());
    }
  }

  private static List<String> rows(RandomApplication application) {
    List<String> rows = new ArrayList<>();
    for (int space = 0; space < application.spaces.size(); space++) {
      String prefix = application.spaces.size() == 1 ? "" : "0" + space;
      application.spaces.get(space).forEach((key, value) -> rows.add(row(prefix, key, value)));
    }
    return rows;
  }

  private static String row(String prefix, byte[] key, byte[] value) {
    return prefix + HexFormat.of().formatHex(key) + "=" + Arrays.hashCode(value);
  }
}
