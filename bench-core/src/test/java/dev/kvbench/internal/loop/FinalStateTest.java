package dev.kvbench.internal.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.check.Evidence;
import dev.kvbench.internal.check.Replay;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.WrongAnswer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damages a store after a right trial. The check that follows a trial must name the damage. */
class FinalStateTest {
  private static final String RACING = "keys=20 operations=400 threads=2 pattern=uniform";

  @TempDir Path folder;

  private KvStore store;
  private Generator generator;
  private Evidence evidence;

  private StoredData play(Fault fault, String mix, String pairs, long seed) {
    close();
    Scenario scenario = Played.scenario(mix, pairs);
    store = KvStore.open("map", folder, StoreOptions.defaults().with("fault", fault.name()));
    generator = new Generator(scenario, seed, store.info().maxKeyBytes());
    Played played = Played.on(store, scenario, seed);
    evidence = played.evidence();
    return played.data();
  }

  @AfterEach
  void close() {
    if (store != null) {
      store.close();
    }
  }

  private byte[] key(long id) {
    return generator.keys().key(id).toArray();
  }

  private byte[] value(long id, long version) {
    return generator.maker().value(id, version).toArray();
  }

  private void assertWrong(String message) {
    assertThatThrownBy(
            () -> Replay.check(store, generator.scenario(), generator.seed(), evidence, () -> {}))
        .isInstanceOf(WrongAnswer.class)
        .message()
        .startsWith("after reopening")
        .containsPattern(message);
  }

  @Test
  void theDigestTellsStoresApartAndTheSizesAreExact() {
    String pairs = "keys=50 operations=10 threads=1 key-size=16 value-size=100 pattern=seq";
    StoredData loaded = play(Fault.NONE, "get", pairs, 1);

    assertThat(loaded).extracting(StoredData::keys, StoredData::bytes).containsExactly(50L, 5800L);
    assertThat(
            List.of(
                loaded.digest(),
                play(Fault.NONE, "get", pairs, 2).digest(),
                play(Fault.NONE, "put", pairs, 1).digest(),
                play(Fault.NONE, "get", pairs.replace("=100", "=99"), 1).digest()))
        .doesNotHaveDuplicates();
  }

  @Test
  void aRowThatIsForeignOrMisplacedOrLostIsNamed() {
    play(Fault.NONE, "get", "keys=50 operations=10 threads=1", 1);
    byte[] stray = "stray".getBytes(UTF_8);

    store.put(stray, value(7, 0));
    assertWrong("a scan returned 'stray'; right would be a key that was written");
    store.delete(stray);
    store.put(key(7), value(8, 0));
    assertWrong("a scan returned 100 bytes that are not this key's value for '0+7'");
    store.delete(key(7));
    assertWrong("a scan returned nothing for '0+7'; right would be the value from the load");
  }

  @Test
  void aDeletedRowMustStayDeleted() {
    play(Fault.NONE, "delete", "keys=50 operations=50 threads=1 pattern=seq", 1);
    store.put(key(7), value(7, 0));
    assertWrong("the value from the load for '0+7'; right would be nothing");
  }

  @Test
  void getsMustAgreeWithARightScan() {
    play(
        Fault.OTHER_THREADS_READ_OLD_VALUES,
        "put",
        "keys=50 operations=50 threads=1 pattern=seq",
        1);
    // The map's reads go wrong again from here on.
    store.settle();
    assertWrong("a get returned the value from the load for '0+'; right would be .* phase 'run'");
  }

  @Test
  void ofRacingPutsOnlyOneThatNoOtherFollowedMayWin() {
    play(Fault.NONE, "put", RACING, 1);
    Script script = generator.script(1, 0);
    script.next();
    store.put(key(script.id()), value(script.id(), script.putVersion()));

    assertWrong("operation 1 of thread 0 .*; right would be the value from operation \\d\\d+");
    evidence = new Evidence(evidence.phases(), Map.of());
    assertWrong("operation 1 of thread 0 .*; right would be some thread's last put of the key");
  }
}
