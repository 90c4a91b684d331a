package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.WrongAnswer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A right engine must never be called wrong, whatever is asked of it, and equal work must give
 * equal digests. The property {@code kvbench.engines} names real engines to run on every seed.
 */
class EveryScenarioTest {
  private static final int SEEDS = Integer.getInteger("kvbench.seeds", 200);
  private static final int SEEDS_ON_ROCKSDB = 60;

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, SEEDS);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomScenarioChecksOutWithOneDigest(int seed) {
    Scenario scenario = RandomScenarios.of(seed);
    StoredData expected = play("map", scenario, seed);
    String usual = seed < SEEDS_ON_ROCKSDB ? "rocksdb" : "map";
    for (String engine : System.getProperty("kvbench.engines", usual).split(",")) {
      if (scenario.abilities().stream()
          .allMatch(
              ability -> Engines.support(engine, StoreOptions.defaults(), ability).available())) {
        assertThat(play(engine, scenario, seed))
            .as("%s on %s", scenario, engine)
            .isEqualTo(expected);
      }
    }
  }

  private StoredData play(String engine, Scenario scenario, int seed) {
    try (KvStore store = KvStore.open(engine, folder.resolve(engine))) {
      Played played = Played.on(store, scenario, seed);
      KeyLedger ledger = new KeyLedger(new Generator(scenario, seed, store.info().maxKeyBytes()));
      for (int stage = scenario.firstStage(); stage <= scenario.lastStage(); stage++) {
        ledger.play(stage);
        if (stage > 0) {
          Phase phase = scenario.stage(stage);
          assertThat(played.phases().get(stage - 1).operations())
              .as("the operations of stage %d in %s", stage, scenario)
              .isEqualTo(
                  phase.mix().has(Operation.SCAN)
                      ? ledger.keys().size()
                      : phase.extent().operations());
        }
      }
      List<String> stored = new ArrayList<>();
      store.scan(
          new byte[0], Long.MAX_VALUE, (key, value) -> stored.add(KeyLedger.text(Bytes.of(key))));
      assertThat(stored).as("%s on %s", scenario, engine).isEqualTo(ledger.keys());
      assertThat(played.data().keys()).as("%s", scenario).isEqualTo(ledger.keys().size());
      return played.data();
    } catch (WrongAnswer | KvException e) {
      throw new AssertionError(engine + ": " + e.getMessage() + " in " + scenario, e);
    }
  }
}
