package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.WrongAnswer;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;

/** Each fault must come out wrong, with a message that says what happened. */
class PlantedFaultsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DROPS_REPEATED_OVERWRITES       | put                    | 1 4 | pattern=zipfian | after reopening
          DROPS_REPEATED_OVERWRITES       | put                    | 1 4 | pattern=zipfian values=ramp | after reopening
          DROPS_REPEATED_OVERWRITES       | get put                | 1 4 | pattern=ycsb-zipfian key-format=ycsb | a get of 'user
          DROPS_ONE_PUT                   | put                    | 1 4 | operations=2000 | the value from the load for '0
          SEEKS_PAST_A_KEY_AFTER_A_DELETE | seek:95 delete:5       | 1 4 | pattern=uniform | a seek to .* on a fresh cursor .* which it skipped
          SEEKS_PAST_A_KEY_AFTER_A_DELETE | seek:95 delete:5       | 1 4 | cursor=reuse | on a reused cursor
          SKIPS_ONE_ROW_IN_TEN            | range:8 put delete     | 1 4 | pattern=uniform | a range of 20 rows from .* which it skipped
          SKIPS_ONE_ROW_IN_TEN            | range:8 put delete     | 1 4 | key-format=little-endian | which it skipped
          RANGES_RETURN_OLD_VALUES        | range:8 put delete     | 1 4 | pattern=uniform | right would be .*operation \\d+ of thread \\d
          RANGES_HIDE_NEW_KEYS            | range:95 insert:5      | 1 4 | pattern=ycsb-zipfian key-format=ycsb | which it skipped
          RANGES_HIDE_NEW_KEYS            | range:95 insert:5      | 1 4 | pattern=uniform | which it skipped
          OTHER_THREADS_READ_OLD_VALUES   | get put                | 4   | pattern=random | returned the value from the load
          OTHER_THREADS_READ_OLD_VALUES   | read-modify-write      | 4   | pattern=zipfian | a read-modify-write of
          MISSES_OWN_PUTS                 | get put                | 1 4 | pattern=zipfian batch-size=10 | a get of
          MISSES_THE_LAST_MERGE           | get merge              | 1 4 | pattern=uniform | right would be the value from the load with \\d merge
          PREPENDS_MERGES                 | merge                  | 1 4 | pattern=uniform | not this key's value
          FINDS_NOTHING_AT_ABSENT_KEYS    | seek                   | 1 4 | pattern=random | a seek to '\\d+\\.' on a reused cursor returned no row
          FINDS_NOTHING_AT_ABSENT_KEYS    | range                  | 1 4 | key-format=ycsb | returned no row
          MULTI_GET_MISSES_ITS_LAST_KEY   | multi-get              | 1 4 | read-batch=16 | a multi-get of .* returned nothing
          MULTI_GET_RETURNS_OLD_VALUES    | multi-get put          | 1 4 | pattern=uniform | a multi-get of
          RUNS_PAST_ITS_BOUND             | prefix                 | 1 4 | pattern=uniform | a scan of prefix .* within its bounds
          STARTS_BACKWARDS_ONE_KEY_LOW    | reverse-range          | 1 4 | pattern=uniform | a reverse range .* which it skipped
          STARTS_BACKWARDS_ONE_KEY_LOW    | prefix delete          | 1 4 | prefix-order=descending | a descending scan of prefix
          DELETES_ONE_KEY_TOO_FEW         | delete-range           | 1 4 | operations=50 | right would be nothing
          LOSES_UPDATES                   | transfer               | 4   | keys=16 | balance|sum
          COMMITS_HALF                    | transfer               | 1 4 | pattern=uniform | balance|sum
          SNAPSHOTS_SEE_LATER_WRITES      | transfer               | 1 4 | pattern=uniform | a snapshot of the 16 accounts .* a sum of 0
          SKIPS_ONE_ROW_IN_TEN            | range                  | 1 4 | key-size=30..50 | right would be '\\d{16}[A-Pa-p]+', which it skipped
          DELETES_ONE_KEY_TOO_FEW         | delete-range           | 1 4 | key-size=30..50 operations=50 | right would be nothing
          RUNS_PAST_ITS_BOUND             | prefix                 | 1 4 | USERS | a scan of prefix '\\w+/' .* within its bounds
          DELETES_ONE_KEY_TOO_FEW         | delete-range           | 1 4 | USERS operations=2 | right would be nothing
          RUNS_PAST_ITS_BOUND             | prefix put             | 1 4 | WINDOWS | a scan of prefix '\\w+/\\w+/' .* within its bounds
          STARTS_BACKWARDS_ONE_KEY_LOW    | prefix put             | 1 4 | WINDOWS prefix-order=descending | a descending scan of prefix
          RANGES_HIDE_NEW_KEYS            | prefix put             | 1 4 | WINDOWS | which it skipped
          DELETES_ONE_KEY_TOO_FEW         | put:20 delete-range    | 1 4 | WINDOWS | right would be nothing
          DROPS_REPEATED_OVERWRITES       | read-modify-write:20 delete-range | 1 4 | WINDOWS | a read-modify-write of
          """)
  void aFaultIsCaught(ArgumentsAccessor row) {
    String message =
        row.toList().stream().skip(4).map(String::valueOf).collect(Collectors.joining("|"));
    for (String threads : row.getString(2).split(" ")) {
      Scenario scenario =
          Played.scenario(
              row.getString(1),
              "keys=2000 operations=4000 range-size=20 threads="
                  + threads
                  + " "
                  + row.getString(3)
                      .replace("WINDOWS", "USERS/window:count=5:size=4:grows-every=200")
                      .replace(
                          "USERS", "key-parts=tenant:count=4:size=3..6/user:count=25:size=6..20"));
      assertThatThrownBy(() -> play(Fault.valueOf(row.getString(0)), scenario))
          .as("on %s threads", threads)
          .isInstanceOf(WrongAnswer.class)
          .message()
          .containsPattern(message);
    }
  }

  @Test
  void oneOldAnswerAmongManyKeysIsNamedOnOneThread() {
    Scenario scenario =
        Played.scenario(
            "get put", "keys=100k operations=40k threads=1 pattern=uniform value-size=8");
    assertThatThrownBy(() -> play(Fault.ONE_GET_IS_OLD, scenario))
        .isInstanceOf(WrongAnswer.class)
        .hasMessageMatching(
            "in phase 'run', a get of '\\d{16}' returned the value from .*; right would be the value from operation \\d+ of thread 0 in phase 'run'");
  }

  @Test
  void theShareThatIsCheckedInFullIsRecorded() {
    String many = "keys=60k operations=8k pattern=uniform value-size=8 threads=";
    assertThat(play(Fault.NONE, Played.scenario("get put", many + 1)).evidence().checkedShare(1))
        .isEqualTo(1);
    assertThat(play(Fault.NONE, Played.scenario("get put", many + 4)).evidence().checkedShare(1))
        .isBetween(0.2, 0.3);
    assertThat(
            play(Fault.NONE, Played.scenario("put", "operations=100")).evidence().checkedShare(1))
        .isNull();
  }

  @Test
  void everyUpdateOfAGrowingStateIsCheckedInFullOnManyThreads() {
    Scenario scenario =
        Played.scenario(
            "read-modify-write:50 delete-range",
            "key-parts=user:count=5k:size=9..20/window:count=2:size=6:grows-every=10 operations=4k threads=4");
    assertThat(play(Fault.NONE, scenario).evidence().checkedShare(1)).isEqualTo(1);
  }

  private Played play(Fault fault, Scenario scenario) {
    try (KvStore store =
        KvStore.open("map", folder, StoreOptions.defaults().with("fault", fault.name()))) {
      return Played.on(store, scenario, 1);
    }
  }
}
