package dev.kvbench.internal.loop;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.check.Evidence;
import dev.kvbench.internal.check.Replay;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.synthetic.SyntheticOrigin;
import dev.kvbench.internal.synthetic.SyntheticWork;
import dev.kvbench.internal.trial.Loader;
import java.util.List;
import java.util.stream.IntStream;

/** A trial that was run and checked in this process. */
record Played(List<StageOutcome> phases, Evidence evidence, StoredData data) {
  static Played on(KvStore store, Scenario scenario, long seed) {
    Loader.load(store, new SyntheticOrigin(scenario, seed), progress -> {});
    SyntheticWork work = SyntheticWork.phases(scenario, seed, store.info());
    List<StageOutcome> phases =
        IntStream.rangeClosed(1, scenario.lastStage())
            .mapToObj(stage -> Crew.ready(Stage.of(store, work, stage)).run())
            .toList();
    if (scenario.prepare() == Prepare.SETTLE) {
      store.settle();
    }
    Evidence evidence = work.evidence();
    return new Played(phases, evidence, Replay.check(store, scenario, seed, evidence, () -> {}));
  }

  /** Builds a scenario of one phase from a mix such as {@code get:8 put:1}. */
  static Scenario scenario(String mix, String pairs) {
    return ScenarioBuilder.of(
        "load=true " + pairs,
        new Outline.Step("run", Mix.parse(mix.replace(' ', ',')), Values.NONE));
  }
}
