package dev.kvbench.internal.synthetic;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.check.Evidence;
import dev.kvbench.internal.check.Replay;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Likeness;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Audit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a trial of generated work by generating it again. */
record SyntheticAudit(Scenario scenario, long seed, Evidence evidence, boolean checked)
    implements Audit {
  @Override
  public @Nullable Double checkedShare(int stage) {
    return evidence.checkedShare(stage);
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    Likeness.warning(scenario).ifPresent(warnings::add);
    for (int stage = 1; checked && stage <= scenario.lastStage(); stage++) {
      if (scenario.repeatsPuts(stage) && !Generator.tellsAllWritesApart(scenario.data())) {
        warnings.add(
            "two writes of a key may have the same bytes in phase "
                + scenario.stage(stage).name()
                + ", so the check can miss a lost one: only a value of 8 bytes or more that is no ramp names its write");
      }
    }
    return warnings;
  }

  @Override
  public StoredData check(KvStore store, Runnable progress) {
    return Replay.check(store, scenario, seed, evidence, progress);
  }
}
