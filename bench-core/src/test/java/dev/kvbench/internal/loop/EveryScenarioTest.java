package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.KvStore;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.check.Replay;
import dev.kvbench.internal.check.ThreadWork;
import dev.kvbench.internal.generate.ValuePool;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.trial.Loader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A right engine must never be called wrong, whatever is asked of it. */
class EveryScenarioTest {
  private static final List<Operation> MIXABLE =
      Arrays.stream(Operation.values()).filter(each -> !each.isWholeStore()).toList();

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, 80);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomScenarioChecksOutOnARealEngine(int seed) {
    Scenario scenario = randomScenario(new SplittableRandom(seed));
    List<List<ThreadWork>> work = new ArrayList<>();
    try (KvStore store = KvStore.open("rocksdb", folder)) {
      ValuePool pool = new ValuePool(scenario.data(), seed);
      Loader.load(store, scenario, seed, progress -> {});
      for (int stage = 1; stage <= scenario.lastStage(); stage++) {
        StageOutcome outcome = Crew.ready(Stage.of(store, scenario, seed, stage, pool)).run();
        work.add(outcome.work());
        long rows = store.scan(new byte[0], Long.MAX_VALUE, (key, value) -> {});
        Phase phase = scenario.stage(stage);
        assertThat(outcome.operations())
            .as("%s", scenario)
            .isEqualTo(phase.mix().has(Operation.SCAN) ? rows : phase.extent().operations());
      }
      StoredData data = Replay.check(store, scenario, seed, work, () -> {});
      assertThat(data.keys())
          .isEqualTo(store.scan(new byte[0], Long.MAX_VALUE, (key, value) -> {}));
    }
  }

  private static Scenario randomScenario(SplittableRandom random) {
    Outline.Step[] steps = new Outline.Step[1 + random.nextInt(5)];
    int keys = 8 + random.nextInt(400);
    boolean load = random.nextBoolean();
    for (int i = 0; i < steps.length; i++) {
      Map<Operation, Double> weights =
          new HashMap<>(i == 0 && !load ? Map.of(Operation.PUT, 1.0) : Map.of());
      for (int kinds = random.nextBoolean() ? 1 : 3; kinds > 0; kinds--) {
        weights.put(pick(random, MIXABLE), 1.0 + random.nextInt(3));
      }
      Values own =
          Values.NONE
              .with(Parameter.PATTERN, pick(random, Names.all(KeyPattern.class)))
              .with(
                  Parameter.OPERATIONS,
                  Integer.toString(pick(random, List.of(3, keys / 2, keys, 3 * keys))))
              .with(Parameter.THREADS, pick(random, List.of("1", "3", "7")))
              .with(Parameter.BATCH_SIZE, pick(random, List.of("1", "16")))
              .with(Parameter.CURSOR, pick(random, List.of("reuse", "fresh")));
      steps[i] =
          new Outline.Step(
              "phase" + i,
              i > 0 && random.nextInt(4) == 0 ? Mix.of(Operation.SCAN) : new Mix(weights),
              own);
    }
    return ScenarioBuilder.of(
        "keys="
            + keys
            + " load="
            + load
            + " prepare=none range-size=1..30"
            + " load-pattern="
            + pick(random, List.of("seq", "random", "zipfian"))
            + " key-format="
            + pick(random, Names.all(KeyFormat.class))
            + " key-size="
            + pick(random, List.of("9", "16"))
            + " values="
            + pick(random, List.of("half", "random", "ramp"))
            + " value-size="
            + pick(random, List.of("0", "1", "100", "0..40"))
            + " operations-per-key="
            + pick(random, List.of("1", "1", "3")),
        steps);
  }

  private static <T> T pick(SplittableRandom random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
